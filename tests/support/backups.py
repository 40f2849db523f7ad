from hashlib import sha256


def backup_of(records, version=2):
    check = sha256("".join(records).encode()).hexdigest()[:16]
    return "\n".join([f"Poker Squares backup {version}", *records, f"end {check}", ""])
