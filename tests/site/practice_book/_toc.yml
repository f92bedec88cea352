format: jb-book
root: index
parts:
  - caption: Część I
    numbered: true
    chapters:
      - file: chapters/01-sumy
      - file: chapters/02-bez-quizu
  - caption: Część II
    numbered: true
    chapters:
      - file: chapters/03-iloczyny
  - caption: Dodatki
    chapters:
      - file: pages/trening
