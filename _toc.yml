format: jb-book
root: index
parts:
  - caption: Na początek
    chapters:
      - file: pages/instalacja
      - file: pages/prowadzacy
  - caption: Część I. Prawdopodobieństwa i ich ocena
    numbered: true
    chapters:
      - file: chapters/01-prawdopodobienstwa
      - file: chapters/02-log-loss
      - file: chapters/03-titanic
      - file: chapters/04-roc
      - file: chapters/05-precyzja-czulosc
      - file: chapters/06-kalibracja
  - caption: Część II. Prognozy, którym można ufać
    numbered: true
    chapters:
      - file: chapters/07-reguly-punktacji
      - file: chapters/08-pomiar-kalibracji
      - file: chapters/09-metody-kalibracji
      - file: chapters/10-niepewnosc-oceny
  - caption: Część III. Decyzje
    numbered: true
    chapters:
      - file: chapters/11-koszty-bledow
      - file: chapters/12-rzadkie-klasy
      - file: chapters/13-zbiory-predykcyjne
      - file: chapters/14-grupy-i-dryf
      - file: chapters/15-projekt
  - caption: Część IV. Teoria i praktyka
    numbered: true
    chapters:
      - file: chapters/16-co-laczy-miary
      - file: chapters/17-boosting
      - file: chapters/18-sieci-neuronowe
      - file: chapters/19-modele-jezykowe
      - file: chapters/20-model-w-czasie
      - file: chapters/21-ryzyko-kredytowe
      - file: chapters/22-model-kliniczny
  - caption: Część V. Gwarancje i trudniejsze zadania
    numbered: true
    chapters:
      - file: chapters/23-prog-z-gwarancja
      - file: chapters/24-wiele-klas
      - file: chapters/25-jedna-prognoza
  - caption: Dodatki
    chapters:
      - file: pages/A-powtorka
      - file: pages/B-regresja
      - file: pages/trening
      - file: pages/przewodnik
      - file: pages/gotowy-kod
      - file: pages/notacja
      - file: pages/twierdzenia
      - file: pages/slownik
      - file: pages/pakiet
      - file: pages/dane
      - file: pages/bibliografia
  - caption: Prowadzenie kursu
    chapters:
      - file: pages/plany
      - file: pages/karta
      - file: pages/moodle
      - file: pages/scenariusze
      - file: pages/asystenci
      - file: pages/ocenianie
      - file: pages/wlasne-arkusze
      - file: pages/egzamin
      - file: pages/semestr
