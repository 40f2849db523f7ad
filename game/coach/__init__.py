"""The coach: values, outlook, reasons and review, all as data. It sees what a player sees, never the deal."""
