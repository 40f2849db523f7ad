name: Submit to the World list
description: Enter a finished Classic, Pro or Ultra match for this week's World High Score list.
title: World list
body:
  - type: markdown
    attributes:
      value: |
        Your match is replayed from its code, and its score is listed under your GitHub login.
        An answer comes here within a few minutes. This issue and the list are public.
  - type: input
    id: code
    attributes:
      # `poker-squares world` knows a submission by this label: see FORM_HEADING.
      label: Replay code for the World list
      description: The game fills this in. If it is empty, paste the code that Submit shows. A link's code will not do.
      placeholder: PS2…
    validations:
      required: true
