- id: znaczenie
  section: Co ma znaczyć „70%”
  question: Model jest skalibrowany. Tysiącu klientów przypisał prawdopodobieństwo rezygnacji
    równe 0,2. Czego należy się spodziewać?
  right:
    text: Zrezygnuje około 200 z tych klientów.
    why: Kalibracja oznacza, że wśród obserwacji z prognozą 0,2 odsetek pozytywnych wynosi 0,2,
      z dokładnością do losowych wahań.
  wrong:
  - text: Nie zrezygnuje prawie nikt, bo prognoza leży poniżej 0,5.
    why: Próg zamienia prognozę w decyzję, ale nie zmienia tego, jak często zdarzenie zachodzi.
  - text: Trafność modelu w tej grupie wyniesie 20%.
    why: Prognoza dotyczy rezygnacji, a nie poprawności decyzji. Przy progu 0,5 trafność w tej
      grupie wyniesie około 80%.
  - text: Każdy z nich ma prawdziwe ryzyko równe 0,2.
    why: Kalibracja dotyczy średniej w grupie. Połowa klientów może mieć ryzyko 0,1, a połowa
      0,3.

- id: prognoza-stala
  section: Co ma znaczyć „70%”
  question: Na pewną chorobę cierpi 30% populacji. Model daje każdej osobie prognozę 0,3. Co można
    o nim powiedzieć?
  right:
    text: Jest skalibrowany, a jego AUC wynosi 0,5.
    why: Jedyna prognoza zgadza się z częstością, ale wszystkie pary są remisami. Kalibracja i
      jakość rankingu to osobne zalety.
  wrong:
  - text: Nie jest skalibrowany, bo nie odróżnia chorych od zdrowych.
    why: Definicja kalibracji nie wymaga odróżniania. Wystarczy, że wśród osób z prognozą 0,3
      choruje 30%.
  - text: Jest skalibrowany, więc ma wysokie AUC.
    why: AUC zależy od kolejności obserwacji, a ten model nikogo nie stawia wyżej od innych.
  - text: Jest skalibrowany, a jego AUC wynosi 0,3.
    why: Częstość klasy to średnia precyzja prognozy stałej, a nie jej AUC. W AUC remis liczy się za
      pół.

- id: maly-przedzial
  section: Co ma znaczyć „70%”
  question: W jednym z przedziałów krzywej kalibracji średnia prognoza wynosi 0,5. Trafiły do
    niego cztery niezależne obserwacje, z których trzy są pozytywne. Co z tego wynika?
  right:
    text: Niewiele, bo taka różnica często jest dziełem przypadku.
    why: Odchylenie standardowe odsetka wynosi tu 0,25. Co najmniej trzy obserwacje pozytywne
      na cztery zdarzają się skalibrowanemu modelowi z prawdopodobieństwem 5/16.
  wrong:
  - text: Model zaniża prognozy i trzeba je tu podnieść do 0,75.
    why: Punkt leży nad przekątną, ale gdyby jedna obserwacja miała inną etykietę, mógłby leżeć
      dokładnie na niej.
  - text: Model zawyża prognozy, bo punkt krzywej leży nad przekątną.
    why: Punkt nad przekątną wskazywałby na prognozy zaniżone, a cztery obserwacje nie wystarczą
      nawet do takiego wniosku.

- id: wiersze-kalibratora
  section: Potem, jeśli trzeba, kalibruj
  question: Drzewo bez ograniczeń prawie się nie myli na zbiorze treningowym. Na których wierszach
    należy wyuczyć jego kalibrator?
  right:
    text: Na odłożonych, których nie użyto do nauki ani testu.
    why: Kalibrator musi zobaczyć błędy, jakie drzewo popełnia na nowych danych. Takich prognoz
      dostarcza zbiór kalibracyjny albo walidacja krzyżowa.
  wrong:
  - text: Na treningowych, bo jest ich najwięcej.
    why: Tam pewność drzewa wygląda na uzasadnioną, więc kalibrator zostawi prognozy tuż przy
      zerze i jedynce.
  - text: Na testowych, bo drzewo ich nie widziało.
    why: Kalibrator jest częścią modelu. Po wyuczeniu go na zbiorze testowym ocena na tym zbiorze
      przestaje być uczciwa.
  - text: Na dowolnych, bo dwa parametry nie wystarczą do przeuczenia.
    why: Kłopot nie leży w liczbie parametrów. Nawet prosty kalibrator wiernie odtworzy zbyt optymistyczny
      obraz z wierszy treningowych.

- id: wzrost-auc
  section: "Pułapka: nie każda poprawa to zasługa kalibracji"
  question: Po opakowaniu drzewa w `CalibratedClassifierCV(tree, method="sigmoid", cv=5)` AUC
    wzrosło z 0,70 do 0,80. Co najlepiej tłumaczy ten wzrost?
  right:
    text: Prognoza jest teraz średnią z pięciu modeli.
    why: W trybie domyślnym powstaje pięć drzew, każde z własnym kalibratorem. Ich średnia rozstrzyga część remisów i zmienia ranking.
  wrong:
  - text: Sigmoida poprawiła kolejność obserwacji.
    why: Ściśle rosnąca funkcja nie zmienia kolejności. Przy `ensemble=False` AUC zostałoby takie
      jak dla samego drzewa.
  - text: Walidacja krzyżowa dobrała lepszą głębokość drzewa.
    why: Tutaj walidacja krzyżowa tylko dostarcza danych kalibratorom. Hiperparametry pozostają
      bez zmian.
  - text: Biblioteka znalazła lepszy próg.
    why: Kalibracja nie wybiera progu, a AUC od niego nie zależy.

- id: wzrost-f1
  section: "Pułapka: nie każda poprawa to zasługa kalibracji"
  question: >-
    Po kalibracji F1 na zbiorze testowym wzrosło o 0,01. Przy dwudziestu innych podziałach
    danych zmiana wynosiła od −0,04 do 0,05, a średnio zero. Co z tego wynika?
  right:
    text: >-
      Nie ma podstaw, by przypisać ten wzrost kalibracji.
    why: >-
      Zmiany tej wielkości, w obie strony, daje sam wybór podziału.
  wrong:
    - text: >-
        Kalibracja poprawia F1, ale tylko nieznacznie.
      why: >-
        Wynik jednego podziału nie ustala nawet znaku zmiany.
    - text: >-
        Kalibracja nigdy nie zmienia F1.
      why: >-
        Zmienia skalę prognoz, więc przy stałym progu może zmienić decyzje w obie strony.
    - text: >-
        Trzeba podać wynik z podziału, na którym wzrost był największy.
      why: >-
        Wybrany w ten sposób wynik byłby zawyżony.

- id: najpierw-strojenie
  section: Najpierw dostrój model
  question: >-
    Głębokie drzewo jest zbyt pewne. Wolno je nauczyć od nowa. Od czego najlepiej zacząć?
  right:
    text: >-
      Od dobrania głębokości według log-lossu.
    why: >-
      Nadmierna pewność jest tu objawem przeuczenia. Strojenie usuwa przyczynę, a kalibrator
      można dodać potem, jeśli wada zostanie.
  wrong:
    - text: >-
        Od kalibratora, bo tylko on zmienia prognozy.
      why: >-
        Prognozy zmienia także strojenie. Kalibrator poprawi ich skalę, ale nie rozdzieli
        osób, którym przeuczone drzewo dało to samo.
    - text: >-
        Od podniesienia progu.
      why: >-
        Próg zmienia decyzje, a prognozy zostawia takie, jakie były.
