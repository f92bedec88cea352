- id: brier
  section: Trzy sposoby liczenia błędu
  question: >-
    Dwie obserwacje dostały prognozy 0,8 i 0,4. Pierwsza okazała się pozytywna, a druga
    negatywna. Ile wynosi wskaźnik Briera?
  right:
    text: "0,10"
    why: Błędy to 0,2 i 0,4, ich kwadraty to 0,04 i 0,16, a średnia kwadratów wynosi 0,10.
  wrong:
    - text: "0,30"
      why: To średni błąd bezwzględny. We wskaźniku Briera każdy błąd podnosi się do kwadratu.
    - text: "0,09"
      why: To kwadrat średniego błędu. Najpierw podnosimy do kwadratu, a potem uśredniamy.
    - text: "0,20"
      why: To suma kwadratów błędów. Trzeba ją jeszcze podzielić przez liczbę obserwacji.

- id: blad-bezwzgledny
  section: Kiedy opłaca się mówić prawdę
  question: >-
    Wiesz, że zdarzenie ma prawdopodobieństwo 0,6. Twoją stratą będzie $\lvert p - y \rvert$.
    Jaka prognoza $p$ daje najmniejszą stratę oczekiwaną?
  right:
    text: Prognoza równa 1.
    why: >-
      Oczekiwana strata to $0{,}6 - 0{,}2p$, więc maleje aż do $p = 1$. Błąd bezwzględny nagradza
      przesadę.
  wrong:
    - text: Prognoza równa 0,6.
      why: Ma oczekiwaną stratę 0,48, a prognoza 1 tylko 0,4. Prawda wygrywa tylko przy regule właściwej.
    - text: Prognoza równa 0,5.
      why: Ma stratę 0,5 niezależnie od etykiety. Ogranicza stratę największą, ale nie średnią.
    - text: Każda daje tę samą stratę.
      why: Tak byłoby tylko wtedy, gdyby prawdziwe prawdopodobieństwo wynosiło dokładnie 0,5.

- id: brier-stalej
  section: Trzy sposoby liczenia błędu
  question: >-
    Klasa pozytywna stanowi 10% zbioru testowego. Model ma na nim wskaźnik Briera 0,12. Jak
    wypada na tle prognozy stałej, równej 0,1?
  right:
    text: Gorzej, bo prognoza stała ma 0,09.
    why: >-
      Jej strata to $0{,}1 \cdot 0{,}9$. Wskaźnik poprawy modelu wynosi $1 - 0{,}12/0{,}09$, czyli
      około −0,33.
  wrong:
    - text: Lepiej, bo prognoza stała ma 0,25.
      why: Taką stratę ma prognoza 0,5. Przy rzadkiej klasie prognoza równa częstości ma znacznie mniejszą.
    - text: Lepiej, bo usuwa 88% jej straty.
      why: Poprawę liczymy względem straty modelu odniesienia, a nie względem jedynki.
    - text: Nie wiadomo, dopóki nie wybierzemy progu.
      why: Wskaźnik Briera ocenia same prognozy i nie potrzebuje progu.

- id: brier-a-kalibracja
  section: Niższy wskaźnik Briera nie oznacza lepszej kalibracji
  question: >-
    Na tych samych danych model A ma wskaźnik Briera 0,15, a model B 0,19. Co z tego wynika dla
    ich kalibracji?
  right:
    text: Nie wiadomo, który jest lepiej skalibrowany.
    why: >-
      Strata zależy i od błędu kalibracji, i od dyskryminacji. Model A może wygrywać samą
      dyskryminacją, mimo gorszej kalibracji.
  wrong:
    - text: Model A jest lepiej skalibrowany.
      why: Skalibrowana prognoza stała przegrywa z wieloma modelami, które są źle skalibrowane.
    - text: Błąd kalibracji modelu B jest większy dokładnie o 0,04.
      why: Tak byłoby tylko przy równej dyskryminacji. Wspólna jest jedynie niepewność.
    - text: Żaden nie jest skalibrowany, bo oba mają stratę dodatnią.
      why: Gdy etykiety są losowe, nawet prawdziwe prawdopodobieństwa mają dodatnią stratę.

- id: skladniki
  section: Skąd się bierze strata
  question: >-
    Rozkład wskaźnika Briera na dużym zbiorze dał błąd kalibracji 0,001, dyskryminację 0,010
    i niepewność 0,240. Co może wyraźnie obniżyć stratę?
  right:
    text: Nowe cechy, które lepiej odróżniają klasy.
    why: Model jest dobrze skalibrowany, ale słabo odróżnia klasy. Zyskać można tylko na dyskryminacji.
  wrong:
    - text: Skalowanie Platta na osobnym zbiorze kalibracyjnym.
      why: Rosnący kalibrator usunie na tych danych najwyżej błąd kalibracji, czyli 0,001.
    - text: Staranniej dobrany próg.
      why: Próg zmienia decyzje, a reguła punktacji ocenia prognozy.
    - text: Odsunięcie prognoz od 0,5.
      why: Kolejność zostanie ta sama, więc dyskryminacja też, a kalibracja się pogorszy.

- id: kwadrat-prognoz
  section: Gdy prognozy się nie powtarzają
  question: >-
    Wszystkie prognozy modelu podnosimy do kwadratu. Który składnik izotonicznego rozkładu straty
    może się zmienić?
  right:
    text: Tylko błąd kalibracji.
    why: >-
      Kolejność prognoz się nie zmienia, więc regresja izotoniczna daje te same poprawione
      prognozy. Etykiety też zostają te same.
  wrong:
    - text: Tylko dyskryminacja.
      why: Dyskryminacja zależy od kolejności prognoz, a kwadrat ją zachowuje.
    - text: Błąd kalibracji i niepewność.
      why: Niepewność to strata prognozy stałej. Zależy od etykiet, a nie od prognoz modelu.
    - text: Żaden, tak samo jak AUC.
      why: Suma składników jest średnią stratą, a ta zależy od wartości prognoz.
