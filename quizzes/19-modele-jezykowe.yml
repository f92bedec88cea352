- id: mala-masa
  section: Od następnego tokenu do klasy
  question: >-
    Słowami klas są `positive` i `negative`. Model językowy daje pierwszemu prawdopodobieństwo 0,03, a drugiemu 0,01. Jak opisać prognozę klasy pozytywnej?
  right:
    text: >-
      Prognoza to 0,75, ale masa jest bardzo mała.
    why: >-
      Słowa klas mają łącznie 0,04, więc model zwykle zacząłby odpowiedź od czegoś innego.
  wrong:
    - text: >-
        Prognoza to 0,03.
      why: >-
        Prawdopodobieństwo słowa trzeba podzielić przez masę obu słów.
    - text: >-
        Prognoza to 0,75 i jest tak samo wiarygodna jak przy pełnej masie.
      why: >-
        Przy małej masie prognoza jest ilorazem znikomych liczb, a model nie odpowiada w oczekiwanej formie.

- id: dwa-tokeny
  section: Od następnego tokenu do klasy
  question: >-
    Słowo klasy składa się z dwóch tokenów. Pierwszy ma prawdopodobieństwo 0,4, a drugi, po pierwszym, 0,5. Jakie prawdopodobieństwo ma całe słowo?
  right:
    text: >-
      0,2
    why: >-
      Model musi wybrać oba tokeny po kolei, więc ich prawdopodobieństwa mnożymy.
  wrong:
    - text: >-
        0,9
      why: >-
        Dodaje się logarytmy prawdopodobieństw, a nie same prawdopodobieństwa.
    - text: >-
        0,4
      why: >-
        Od tego samego tokenu zaczynają się także inne słowa.

- id: kolejnosc-klas
  section: Polecenie jest częścią modelu
  question: >-
    Model czatowy oceniono i skalibrowano. Potem ktoś ułożył nazwy klas w poleceniu alfabetycznie. Co trzeba zrobić?
  right:
    text: >-
      Powtórzyć ocenę i kalibrację.
    why: >-
      Klasyfikatorem jest model razem z poleceniem. Sama kolejność nazw potrafi mocno zmienić prognozy.
  wrong:
    - text: >-
        Nic, bo sens polecenia się nie zmienił.
      why: >-
        Model może faworyzować na przykład klasę wymienioną jako pierwsza.
    - text: >-
        Sprawdzić tylko, czy masa nadal jest duża.
      why: >-
        Duża masa znaczy, że odpowiedź ma żądaną formę, a nie że jest poprawna.

- id: tekst-bez-tresci
  section: Dwie naprawy
  question: >-
    Klasy są dwie. Tekst bez treści dostaje od modelu językowego prognozę 0,8, a oceniane zdanie także 0,8. Jaką prognozę da temu zdaniu kalibracja kontekstowa?
  right:
    text: >-
      0,5
    why: >-
      Oba ilorazy, $0{,}8/0{,}8$ i $0{,}2/0{,}2$, są równe 1, więc po podzieleniu przez sumę każda klasa dostaje połowę.
  wrong:
    - text: >-
        0
      why: >-
        Prognozy dzielimy przez prognozy dla tekstu bez treści, a nie odejmujemy ich od siebie.
    - text: >-
        1
      why: >-
        To iloraz dla jednej klasy. Trzeba go jeszcze podzielić przez sumę ilorazów obu klas.
    - text: >-
        Około 0,94
      why: >-
        Tyle dałoby pomnożenie prognoz, które wzmacnia skłonność modelu, zamiast ją usuwać.

- id: pewnosc-slowami
  section: Pewność podana słowami
  question: >-
    Model czatowy dopisuje do odpowiedzi: „Jestem pewien na 95%”. Jak potraktować tę liczbę?
  right:
    text: >-
      Jak wynik, który trzeba sprawdzić na etykietach.
    why: >-
      To kolejny kawałek tekstu. Może nieść informację, ale może też być prawie taki sam przy każdej odpowiedzi.
  wrong:
    - text: >-
        Jak prawdopodobieństwo tokenu, którym model odpowiedział.
      why: >-
        Wypisany procent nie jest odczytem z wnętrza modelu i nie musi się z tym prawdopodobieństwem zgadzać.
    - text: >-
        Jak trafność takich odpowiedzi.
      why: >-
        Tak byłoby, gdyby ta liczba była skalibrowana, a tego bez etykiet nie wiadomo.

- id: wybor-polecenia
  section: Wybór polecenia według surowej trafności
  question: >-
    Klasy są dwie. Z poleceniem A model językowy ma trafność 0,55 i AUC 0,95, a z poleceniem B trafność 0,80 i AUC 0,86. Mamy etykiety do kalibracji. Które polecenie lepiej rokuje?
  right:
    text: >-
      Polecenie A, po kalibracji.
    why: >-
      Ma lepszy ranking, a niska trafność wskazuje na skłonność do jednej odpowiedzi, którą kalibrator usunie.
  wrong:
    - text: >-
        Polecenie B, bo częściej odpowiada poprawnie.
      why: >-
        Surowa trafność miesza brak informacji ze skłonnością do jednej odpowiedzi, którą łatwo usunąć.
    - text: >-
        Oba jednakowo.
      why: >-
        Kalibrator nie wyrówna różnicy w rankingu.

- id: publiczny-zbior
  section: Wybór polecenia według surowej trafności
  question: >-
    Model językowy ma świetne wyniki na znanym publicznym zbiorze recenzji. Dlaczego to nie wystarcza do wdrożenia?
  right:
    text: >-
      Mógł widzieć te teksty podczas uczenia, a nasza dziedzina może być inna.
    why: >-
      Potrzebna jest ocena na własnych, nowych tekstach.
  wrong:
    - text: >-
        Wystarcza, jeśli sami nie uczyliśmy modelu na tym zbiorze.
      why: >-
        Publiczne teksty mogły trafić do danych, na których uczyli go autorzy, a różnica dziedzin pozostaje.
    - text: >-
        Bo modeli językowych nie da się skalibrować.
      why: >-
        Ich prognozy kalibruje się tak samo jak wyniki innych modeli.

- id: slowo-spoza-listy
  section: "Do skopiowania: od tekstu do prognozy"
  question: >-
    Usługa podaje tylko pięć najbardziej prawdopodobnych tokenów. Ostatni z nich ma prawdopodobieństwo 0,02, a razem mają 0,9. Słowa klasy `no`, które jest jednym tokenem, na liście nie ma. Co wiadomo o jego prawdopodobieństwie?
  right:
    text: >-
      Wynosi najwyżej 0,02.
    why: >-
      Gdyby było większe, ten token znalazłby się na liście.
  wrong:
    - text: >-
        Wynosi zero.
      why: >-
        Lista jest tylko ucięta. Zero dałoby przy pomyłce nieskończony log-loss.
    - text: >-
        Wynosi 0,1, czyli całą resztę.
      why: >-
        Reszta rozkłada się na wszystkie tokeny spoza listy, a żaden z nich nie wyprzedza ostatniego na liście.

- id: sto-pytan
  section: Gdy usługa zwraca sam tekst
  question: >-
    ★ Usługa z modelem językowym zawsze zwraca samo najbardziej prawdopodobne słowo. Co da zadanie jej tego samego pytania sto razy?
  right:
    text: >-
      Nic ponad jedną odpowiedź.
    why: >-
      Odsetek odpowiedzi szacuje prognozę tylko wtedy, gdy są one losowane z rozkładu modelu.
  wrong:
    - text: >-
        Prognozę o błędzie standardowym najwyżej 0,05.
      why: >-
        Tak byłoby przy stu niezależnych losowaniach.
    - text: >-
        Dowód, że model jest pewny.
      why: >-
        Tę samą odpowiedź dostaniemy przy prognozie 0,51 i przy 0,99.

- id: czyja-etykieta
  section: Gdy ludzie się nie zgadzają
  question: >-
    ★ Zdanie ocenia pozytywnie 70% ludzi, a model podaje 0,7. Jaką etykietę ta prognoza opisuje poprawnie?
  right:
    text: >-
      Głos jednej losowej osoby.
    why: >-
      Taki głos jest pozytywny z prawdopodobieństwem 0,7.
  wrong:
    - text: >-
        Werdykt większości ze stu osób.
      why: >-
        Ten będzie pozytywny niemal na pewno.
    - text: >-
        Każdą, bo kalibracja jest własnością samego modelu.
      why: >-
        Kalibracja zależy także od tego, jak powstaje etykieta.
