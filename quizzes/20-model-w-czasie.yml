- question: >-
    Model ma przewidywać przy przyjęciu do szpitala, czy pacjent wróci w ciągu miesiąca. Która cecha jest wyciekiem danych?
  right:
    text: >-
      Długość obecnego pobytu.
    why: >-
      W chwili przyjęcia nie jest znana, choć w tabeli historycznej ją mamy.
  wrong:
    - text: >-
        Liczba wcześniejszych pobytów.
      why: >-
        Jest silnie związana z wynikiem, ale znana w chwili prognozy.
    - text: >-
        Dzień tygodnia przyjęcia.
      why: >-
        Dotyczy czasu, lecz nie pochodzi z przyszłości.

- question: >-
    Kredyt uznajemy za dobry albo zły po 12 miesiącach. Symulujemy wdrożenie modelu 1 stycznia 2024 roku. Które kredyty mogą trafić do uczenia?
  right:
    text: >-
      Udzielone do końca 2022 roku.
    why: >-
      Tylko dla nich minął już cały okres obserwacji.
  wrong:
    - text: >-
        Udzielone do końca 2023 roku.
      why: >-
        Wyniki większości kredytów z 2023 roku nie były jeszcze znane.
    - text: >-
        Udzielone do końca 2022 roku oraz te z 2023, które już okazały się złe.
      why: >-
        Dodalibyśmy same złe kredyty, bez dobrych z tego samego okresu, i zawyżyli ryzyko.

- question: >-
    Mamy 50 niezależnych dni po 101 obserwacji, z korelacją 0,08 wewnątrz dnia. Ile razy błąd standardowy średniej jest większy niż przy niezależności?
  right:
    text: >-
      3 razy
    why: >-
      Efekt schematu to $1 + 100 \cdot 0{,}08 = 9$, a błąd standardowy rośnie jak jego pierwiastek.
  wrong:
    - text: >-
        9 razy
      why: >-
        Tyle razy rośnie wariancja.
    - text: >-
        1,08 raza
      why: >-
        Korelacja dotyczy każdej pary w klastrze, więc jej skutek rośnie z jego liczebnością.
    - text: >-
        Około 10 razy
      why: >-
        Tak byłoby przy korelacji 1, gdy cały dzień jest jedną obserwacją.

- question: >-
    Po odłożeniu losowych wierszy AUC wynosi 0,85, po odłożeniu losowych dni 0,72, a na późniejszym roku 0,71. Jakie wyjaśnienie najlepiej pasuje do tych liczb?
  right:
    text: >-
      Wynik zawyżają wiersze treningowe z tych samych dni co testowe.
    why: >-
      Prawie cały spadek pojawia się po rozdzieleniu dni, jeszcze w tym samym okresie.
  wrong:
    - text: >-
        Zależność etykiety od cech mocno się zmieniła w kolejnym roku, a model nie był aktualizowany.
      why: >-
        Wtedy wynik na losowych dniach z pierwszego okresu pozostałby wysoki.
    - text: >-
        Zbiór testowy był za mały.
      why: >-
        Mała próba zwiększa rozrzut, ale nie tłumaczy, dlaczego odstaje akurat wynik na losowych wierszach.

- question: >-
    Adaptacyjna predykcja konforemna ma cel 90%. Co gwarantuje?
  right:
    text: >-
      Średnie pokrycie po wielu dniach będzie bliskie 90%.
    why: >-
      Wynika to z samej reguły poprawiania poziomu, dla dowolnych danych.
  wrong:
    - text: >-
        Jutrzejsze pokrycie wyniesie co najmniej 90%.
      why: >-
        Poprawka reaguje dopiero po fakcie.
    - text: >-
        Pokrycie wyniesie 90% w każdej klasie, o ile danych jest dość dużo.
      why: >-
        Reguła śledzi tylko łączny odsetek niepokrytych.

- question: >-
    Tygodniowe średnie reszty modelu mają wartość oczekiwaną zero i są od siebie niezależne. Co da dodawanie co tydzień poprawki z tygodnia poprzedniego?
  right:
    text: >-
      Pogorszy prognozy.
    why: >-
      Do bieżącego błędu dojdzie niezależny od niego błąd poprzedni.
  wrong:
    - text: >-
        Poprawi prognozy, bo korzysta z najświeższych danych.
      why: >-
        Świeże dane pomagają tylko wtedy, gdy mówią coś o następnym tygodniu.
    - text: >-
        Nic, bo poprawki średnio się znoszą.
      why: >-
        Znoszą się w średniej prognozie, ale każda z nich zwiększa oczekiwaną stratę.
