- id: numer-granicy
  section: Gwarancja z jednego sortowania
  question: >-
    Zbiór kalibracyjny ma 24 obserwacje, a żądane pokrycie to 90%. Która z miar niezgodności, licząc od najmniejszej, jest granicą?
  right:
    text: >-
      Miara numer 23.
    why: >-
      Liczymy $25 \cdot 0{,}9 = 22{,}5$ i zaokrąglamy w górę.
  wrong:
    - text: >-
        Miara numer 22.
      why: >-
        Daje pokrycie $22/25$, czyli za małe. We wzorze stoi $n + 1$, bo nowa obserwacja też zajmuje miejsce.
    - text: >-
        Miara numer 3.
      why: >-
        Tak nisko leży tylko mała część miar, więc zbiory rzadko zawierałyby prawdziwą klasę.
    - text: >-
        Miara numer 24.
      why: >-
        Gwarancja byłaby spełniona, ale zbiory większe, niż trzeba.

- id: sklad-zbioru
  section: Gwarancja z jednego sortowania
  question: >-
    Miarą niezgodności jest jeden minus prognoza, a granica wynosi 0,8. Trzy klasy mają prognozy 0,6; 0,25 i 0,15. Co zawiera zbiór predykcyjny?
  right:
    text: >-
      Dwie pierwsze klasy.
    why: >-
      Ich miary to 0,4 i 0,75. Trzecia ma 0,85 i przekracza granicę.
  wrong:
    - text: >-
        Nic.
      why: >-
        Z granicą porównujemy miary, a nie same prognozy.
    - text: >-
        Tylko pierwszą klasę.
      why: >-
        Do zbioru wchodzi każda klasa, której miara nie przekracza granicy, nie tylko najlepsza.
    - text: >-
        Wszystkie trzy klasy, bo każda prognoza jest mniejsza od 0,8.
      why: >-
        Mała prognoza oznacza dużą niezgodność.

- id: slaby-model
  section: Rozmiar zbiorów i zbiory puste
  question: >-
    Dla dobrego i dla słabego modelu poprawnie zbudowano zbiory o pokryciu 90%. Czym będą się zwykle różnić?
  right:
    text: >-
      Słaby model da większe zbiory.
    why: >-
      Pokrycie wynika z konstrukcji, ale przy słabszym modelu trzeba do tego więcej klas w zbiorze.
  wrong:
    - text: >-
        Słaby model nie osiągnie żądanego pokrycia.
      why: >-
        Dowód gwarancji nie wymaga żadnych założeń o jakości modelu.
    - text: >-
        Niczym.
      why: >-
        Pokrycie jest takie samo, ale zbiory słabszego modelu zawierają zwykle więcej klas.

- id: pokrycie-chorych
  section: Średnia może pomijać całą grupę
  question: >-
    Choruje 3% badanych. Zbiory ze wspólną granicą mają pokrycie 95%. Co wiadomo o pokryciu wśród chorych?
  right:
    text: >-
      Może wynosić nawet zero.
    why: >-
      Wszyscy chorzy mieszczą się w dozwolonych 5% pomyłek.
  wrong:
    - text: >-
        Wynosi co najmniej 95%.
      why: >-
        To wymagałoby osobnej granicy dla chorych.
    - text: >-
        Wynosi około 92%.
      why: >-
        Częstości klasy nie odejmuje się od pokrycia. Pomyłki mogą się skupić w jednej klasie.
    - text: >-
        Zbliża się do 95%, gdy przybywa danych.
      why: >-
        Więcej danych zmniejsza rozrzut granicy, ale gwarancja nadal dotyczy średniej.

- id: utrata-gwarancji
  section: Bez wymienialności nie ma gwarancji
  question: >-
    Która zmiana odbiera zbiorom predykcyjnym gwarancję pokrycia?
  right:
    text: >-
      Wyznaczenie granicy na wierszach treningowych.
    why: >-
      Model uczył się na tych wierszach, więc ich miary nie są wymienialne z miarami nowych obserwacji.
  wrong:
    - text: >-
        Użycie modelu, którego prognozy są zbyt pewne.
      why: >-
        Granica dostosuje się do skali jego prognoz.
    - text: >-
        Zmniejszenie zbioru kalibracyjnego.
      why: >-
        Wzrośnie rozrzut pokrycia, ale średnia pozostanie nie mniejsza od żądanej.

- id: maly-zbior
  section: Gwarancja dotyczy średniej
  question: >-
    Granicę dla pokrycia 90% wyznaczono z 20 obserwacji. Na ogromnym zbiorze testowym z tej
    samej populacji pokrycie wyszło 83%. Co z tego wynika?
  right:
    text: >-
      Może to być zwykły skutek małego zbioru kalibracyjnego.
    why: >-
      Gwarancja dotyczy średniej po zbiorach kalibracyjnych, a przy tak małym zbiorze rozrzut pokrycia jest duży.
  wrong:
    - text: >-
        Obserwacje na pewno nie są wymienialne.
      why: >-
        Takie pokrycie zdarza się często także przy niezależnym losowaniu.
    - text: >-
        Model jest źle skalibrowany.
      why: >-
        Rozkład pokrycia nie zależy od jakości ani kalibracji modelu.
    - text: >-
        To szum zbioru testowego.
      why: >-
        Przy ogromnym zbiorze testowym ten szum jest znikomy. Losowa jest sama granica.
