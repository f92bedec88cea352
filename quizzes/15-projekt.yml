- id: plan
  section: Krok 1. Zapisz plan, zanim zobaczysz wyniki
  question: >-
    Które ustalenie powinno zapaść przed obejrzeniem wyników testowych?
  right:
    text: >-
      Wybór głównej miary.
    why: >-
      Spośród wielu miar po fakcie łatwo wybrać tę, której przypadek sprzyjał.
  wrong:
    - text: >-
        Treść zalecenia.
      why: >-
        Zalecenie ma wynikać z oceny, a nie ją poprzedzać.
    - text: >-
        Żadne, jeśli model nie uczył się na zbiorze testowym.
      why: >-
        Wybieranie miary, progu albo grup według wyników też jest korzystaniem ze zbioru testowego.

- id: od-czego-naprawa
  section: Krok 3. Porównaj z prognozą stałą
  question: >-
    Model ma AUC 0,85, ale gorszy log-loss niż prognoza stała. Od czego zacząć naprawę?
  right:
    text: >-
      Od kalibracji na osobnych danych.
    why: >-
      Ranking jest dobry, więc stratę podnoszą źle wyskalowane prognozy.
  wrong:
    - text: >-
        Od zmiany progu.
      why: >-
        Log-loss od progu nie zależy.
    - text: >-
        Od wyrównania klas w zbiorze treningowym.
      why: >-
        Wyrównanie zwykle jeszcze bardziej oddala prognozy od częstości.
    - text: >-
        Od wyrzucenia modelu.
      why: >-
        Model dobrze rozróżnia klasy, a to trudniej uzyskać niż kalibrację.

- id: przedzial-oszczednosci
  section: Krok 6. Policz koszt decyzji
  question: >-
    Nowy model oszczędza średnio 3 zł na kliencie, z przedziałem ufności od −1 do 7 zł. Który wniosek jest poprawny?
  right:
    text: >-
      Dane dopuszczają i sporą oszczędność, i małą stratę.
    why: >-
      Przedział pokazuje, jakich wartości ta próba nie wyklucza.
  wrong:
    - text: >-
        Modele są równie dobre.
      why: >-
        Przedział obejmuje zero, ale także oszczędność kilku złotych.
    - text: >-
        Nowy model daje niższy oczekiwany koszt.
      why: >-
        Tak wyszło w tej próbie, ale przedział obejmuje zero.
    - text: >-
        Trzeba powtarzać podział danych, aż przedział ominie zero.
      why: >-
        Wybieranie podziału według wyniku odbiera przedziałowi znaczenie.

- id: czego-nie-widac
  section: Z pliku nie widać, skąd są prognozy
  question: >-
    Czego nie da się sprawdzić, mając tylko plik z etykietami i prognozami?
  right:
    text: >-
      Czy model uczył się na tych wierszach.
    why: >-
      Trzeba znać historię danych. Wyciek wygląda w pliku jak dobry model.
  wrong:
    - text: >-
        Czy prognozy są średnio za wysokie.
      why: >-
        Wystarczy porównać ich średnią z częstością klasy.
    - text: >-
        Czy przy danych kosztach pomyłek model daje niższy koszt niż decyzje stałe.
      why: >-
        Koszt wynika z etykiet, prognoz i macierzy kosztów.

- id: powtorzone-wiersze
  section: Więcej wierszy to nie zawsze więcej danych
  question: >-
    Każdy wiersz zbioru testowego omyłkowo powtórzono dziewięć razy. Co stanie się z AUC i jego przedziałem ufności?
  right:
    text: >-
      AUC się nie zmieni, a przedział będzie mniej więcej trzy razy węższy.
    why: >-
      Wzór zakłada niezależne wiersze, więc niepewność będzie zaniżona.
  wrong:
    - text: >-
        Nic się nie zmieni.
      why: >-
        Informacji nie przybyło, ale wzór na błąd standardowy traktuje kopie jak nowe obserwacje.
    - text: >-
        AUC się nie zmieni, a przedział będzie mniej więcej dziewięć razy węższy.
      why: >-
        Błąd standardowy jest odwrotnie proporcjonalny do pierwiastka z liczby wierszy.
    - text: >-
        AUC wzrośnie.
      why: >-
        Odsetek dobrze uporządkowanych par pozostaje ten sam.

- id: odrzuceni
  section: Jak zebrać brakujące dane
  question: >-
    ★ Kredytów udziela obecny model, a prognozy nowego są tylko zapisywane. Czego bank nie zmierzy, nawet po wielu latach?
  right:
    text: >-
      Jak spłacaliby klienci, którym odmawia tylko obecny model.
    why: >-
      Nie dostają kredytu, więc ich etykiety nie powstają.
  wrong:
    - text: >-
        Jak spłacają klienci, którym odmówiłby tylko nowy model.
      why: >-
        Obecny model udziela im kredytu, więc ich etykiety poznamy.
    - text: >-
        Jak często oba modele podejmują różne decyzje.
      why: >-
        Do tego wystarczą same prognozy.
