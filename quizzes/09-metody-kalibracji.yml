- id: izotoniczna
  section: Dwa kalibratory
  question: >-
    Cztery obserwacje, ustawione według rosnących wyników, mają etykiety 0, 1, 0, 1. Jakie
    prognozy przypisze im regresja izotoniczna?
  right:
    text: 0; 0,5; 0,5; 1
    why: Porządek naruszają tylko druga i trzecia obserwacja, więc tworzą grupę o odsetku 1/2.
  wrong:
    - text: 0; 0; 1; 1
      why: Algorytm nie sortuje etykiet. Zastępuje je średnimi w grupach sąsiadów.
    - text: 0,5; 0,5; 0,5; 0,5
      why: Łączy się tylko te grupy, między którymi odsetek maleje. Skrajne obserwacje zostają same.
    - text: 0; 1; 1; 1
      why: Ten ciąg nie maleje, ale leży dalej od etykiet, niż trzeba, i zawyża ich średnią.

- id: malo-danych
  section: Ile danych potrzebuje kalibrator
  question: >-
    Model jest niedostatecznie pewny. Na kalibrację masz 300 nowych obserwacji. Od której
    metody warto zacząć?
  right:
    text: Od skalowania Platta, bo ma tylko dwa parametry.
    why: Na małej próbie elastyczny kalibrator dopasowuje się do szumu. Efekt i tak trzeba sprawdzić.
  wrong:
    - text: Od regresji izotonicznej, bo nie zakłada żadnego kształtu.
      why: Słabsze założenia wymagają większej próby. Schodki z kilku obserwacji są bardzo niepewne.
    - text: Od tej, która da najmniejszą stratę na tych 300 obserwacjach.
      why: Na własnych danych regresja izotoniczna nie przegra z żadnym kalibratorem niemalejącym.
    - text: Od dowolnej, bo kalibracja nie szkodzi.
      why: Kalibrator jest uczony z danych i ma własny błąd, który bywa większy od usuwanej wady.

- id: skrajny-schodek
  section: Regresja izotoniczna potrafi dać zero
  question: >-
    Po kalibracji izotonicznej wskaźnik Briera na zbiorze testowym trochę zmalał, a log-loss
    wzrósł z 0,45 do 0,70. Co jest najbardziej prawdopodobną przyczyną?
  right:
    text: Skrajny schodek dał prognozy 0 albo 1, a część była błędna.
    why: >-
      Pewna i błędna prognoza ma stratę kwadratową równą tylko 1, a logarytmiczną tak dużą, jak
      pozwoli przycięcie.
  wrong:
    - text: Kalibrator odwrócił kolejność wielu obserwacji w rankingu.
      why: Funkcja niemalejąca może utworzyć remisy, ale nie odwraca żadnej pary.
    - text: Próg 0,5 przestał być odpowiedni.
      why: Żadna z tych dwóch miar nie zależy od progu.
    - text: W obliczeniach jest błąd, bo reguły właściwe zawsze się zgadzają.
      why: Zgadzają się co do prawdziwych prawdopodobieństw. Prognozy niedoskonałe mogą uszeregować różnie.

- id: venn-abers
  section: Metoda Venna-Abersa
  question: >-
    ★ Metoda Venna-Abersa dała jednemu klientowi parę prognoz 0,30 i 0,32, a drugiemu 0,55 i 0,90.
    Co oznacza szeroki rozstęp drugiej pary?
  right:
    text: W zbiorze kalibracyjnym było niewiele podobnych wyników.
    why: Jedna dopisana etykieta mocno zmienia schodek tylko wtedy, gdy stoi za nim niewiele danych.
  wrong:
    - text: Ryzyko klienta leży w tym zakresie z prawdopodobieństwem 95%.
      why: Para nie jest przedziałem ufności. Kalibrator widzi tylko wynik modelu, a nie klienta.
    - text: Ryzyko klienta jest bliskie 0,5.
      why: Przy dużej liczbie obserwacji para jest wąska także w pobliżu 0,5.
    - text: Dwa różne modele nie zgadzają się co do tego klienta.
      why: Model jest jeden. Dopasowania różnią się tylko etykietą nowej obserwacji.

- id: temperatura
  section: "Wiele klas: skalowanie temperaturą"
  question: >-
    Model daje trzem klasom prognozy 0,5; 0,3 i 0,2. Co się z nimi stanie po skalowaniu
    temperaturą $T = 2$?
  right:
    text: Zbliżą się do siebie, a pierwsza klasa pozostanie na czele.
    why: >-
      Prognozy zamieniają się w swoje pierwiastki podzielone przez sumę, czyli około 0,42; 0,32
      i 0,26.
  wrong:
    - text: Wszystkie zmaleją o połowę.
      why: Prognozy potęgujemy i dzielimy przez ich sumę, więc nadal sumują się do 1.
    - text: Oddalą się od siebie, a pierwsza klasa zyska.
      why: Tak działa temperatura mniejsza od 1.
    - text: Zbliżą się do siebie tak, że na czoło może wyjść inna klasa.
      why: Podniesienie do wspólnej dodatniej potęgi nie zmienia kolejności klas ani trafności.

- id: wiersze-treningowe
  section: Kalibracja na wierszach treningowych
  question: >-
    Las wyuczony na `X_train` zamrożono klasą `FrozenEstimator` i skalibrowano wywołaniem
    `CalibratedClassifierCV(...).fit(X_train, y_train)`. Czy to poprawne?
  right:
    text: Nie, bo kalibrator widzi prognozy dla wierszy znanych lasowi.
    why: >-
      Na nich las myli się rzadziej niż na nowych, więc kalibrator zwykle wyjdzie zbyt stromy. Model zamrożony wymaga
      osobnych wierszy.
  wrong:
    - text: Tak, bo walidacja krzyżowa sama odkłada wiersze dla kalibratora.
      why: Odkładanie pomaga tylko wtedy, gdy model uczy się od nowa bez odłożonych wierszy.
    - text: Tak, bo zamrożenie chroni przed wyciekiem danych.
      why: Zamrożenie wyłącza ponowne uczenie. Nie sprawdza, co model już widział.
    - text: Nie, bo kalibrator należy uczyć na zbiorze testowym.
      why: Wtedy zabrakłoby danych do uczciwej oceny całości.

- id: duzo-danych
  section: Ile danych potrzebuje kalibrator
  question: >-
    Skalowanie Platta wyuczono na milionie nowych obserwacji, a krzywa kalibracji na zbiorze
    testowym z tej samej populacji nadal wyraźnie wije się wokół przekątnej. Co najpewniej
    pomoże?
  right:
    text: >-
      Bogatsza rodzina funkcji, na przykład regresja izotoniczna.
    why: >-
      Przy tak dużej próbie zostaje błąd aproksymacji: potrzebna poprawka nie ma kształtu sigmoidy.
  wrong:
    - text: >-
        Jeszcze większy zbiór kalibracyjny.
      why: >-
        Więcej danych zmniejsza błąd estymacji, a ten przy dwóch parametrach jest już znikomy.
    - text: >-
        Skalowanie temperaturą.
      why: >-
        Ma tylko jeden parametr, więc tym bardziej nie opisze takiego kształtu.
    - text: >-
        Zmiana progu decyzyjnego.
      why: >-
        Próg zmienia decyzje, a krzywa kalibracji od niego nie zależy.
