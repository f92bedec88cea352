- id: wielkosc-proby
  section: Błąd standardowy i przedział ufności
  question: >-
    Log-loss policzony na 500 obserwacjach ma błąd standardowy 0,04. Co trzeba zrobić, żeby
    zmniejszyć go do 0,01?
  right:
    text: Zebrać około 8000 obserwacji testowych.
    why: >-
      Błąd jest odwrotnie proporcjonalny do pierwiastka z liczebności, więc cztery razy mniejszy
      wymaga 16 razy więcej danych.
  wrong:
    - text: Zebrać około 2000 obserwacji testowych.
      why: Cztery razy więcej danych zmniejsza błąd tylko o połowę.
    - text: Zwiększyć 16 razy liczbę losowań w bootstrapie.
      why: Poznamy wtedy błąd standardowy dokładniej, ale on sam się nie zmieni.
    - text: Powielić każdy wiersz 16 razy.
      why: Kopie nie są niezależne. Wzór pokaże mniejszą liczbę, ale będzie ona fałszywa.

- id: dwa-przedzialy
  section: Dwa modele porównuj na tych samych wierszach
  question: >-
    Na tym samym zbiorze testowym model A ma AUC z przedziałem ufności [0,78; 0,84], a model B
    [0,81; 0,87]. Co z tego wynika dla ich porównania?
  right:
    text: Niewiele, bo potrzebny jest przedział dla różnicy.
    why: >-
      Błędy obu ocen są powiązane. Różnica może być wyraźna, choć osobne przedziały na siebie
      zachodzą.
  wrong:
    - text: Różnica mieści się w szumie, bo przedziały mają część wspólną.
      why: Ta reguła pomija to, że łatwiejszy zbiór pomaga obu modelom naraz.
    - text: Model B jest na pewno lepszy.
      why: >-
        Wyższy wynik w próbie może być dziełem przypadku. Z tych liczb nie odczytamy błędu
        różnicy.

- id: test-delonga
  section: Dwa modele porównuj na tych samych wierszach
  question: >-
    Test DeLonga dał wartość p równą 0,30, a przedział dla różnicy AUC to [−0,02; 0,06]. Który
    wniosek jest uprawniony?
  right:
    text: Dane nie rozstrzygają, który model jest lepszy.
    why: Są zgodne i z tym, że pierwszy model jest trochę gorszy, i z tym, że jest sporo lepszy.
  wrong:
    - text: Modele są równie dobre.
      why: >-
        Test nie wykazał różnicy, ale też jej nie wykluczył. Przewaga 0,05 też mieści się w przedziale.
    - text: Modele są równie dobre z prawdopodobieństwem 30%.
      why: >-
        Wartość p liczy się przy założeniu, że są równie dobre. Nie mówi, jak prawdopodobne jest
        to założenie.
    - text: Pierwszy model jest lepszy z prawdopodobieństwem 70%.
      why: Dopełnienie wartości p nie jest prawdopodobieństwem żadnej hipotezy.

- id: dokladnosc-auc
  section: Ile danych potrzeba
  question: Który zbiór testowy pozwoli najdokładniej zmierzyć AUC typowego modelu?
  right:
    text: >-
      300 obserwacji pozytywnych i 1000 negatywnych
    why: >-
      O dokładności AUC decyduje przede wszystkim liczebność rzadszej klasy, a ta jest tu
      największa.
  wrong:
    - text: >-
        30 obserwacji pozytywnych i milion negatywnych
      why: Wynik zależy od tego, które 30 obserwacji pozytywnych trafiło do zbioru, a negatywne tego nie zmienią.
    - text: >-
        100 obserwacji pozytywnych i 100 negatywnych
      why: Równowaga klas sama nie pomaga. Obie są tu mniej liczne niż w najlepszym zbiorze.
    - text: Milion obserwacji pozytywnych i 30 negatywnych
      why: Liczy się klasa rzadsza, bez względu na to, jak się nazywa.

- id: powtarzana-walidacja
  section: Wiersze, które nie są niezależne
  question: >-
    Pięcioczęściową walidację krzyżową powtórzono 20 razy na tych samych danych. Odchylenie
    standardowe stu wyników podzielono przez 10 i podano jako błąd standardowy. Jaka jest ta
    liczba?
  right:
    text: Za mała, bo wyniki nie są niezależne.
    why: >-
      Wszystkie pochodzą z tych samych wierszy. Powtórzenia nie usuwają przypadkowości samej
      próby.
  wrong:
    - text: Poprawna, bo każde powtórzenie miało inne ziarno tasowania.
      why: Niezależne są tasowania, ale nie dane.
    - text: Za duża, bo należało dzielić przez 100.
      why: Nawet dla wyników niezależnych dzieli się przez pierwiastek z ich liczby.
    - text: Poprawna, bo części są rozłączne.
      why: >-
        Są rozłączne tylko w jednym powtórzeniu, a i tam zbiory treningowe w większości się
        pokrywają.

- id: osmiu-chorych
  section: Ile danych potrzeba
  question: >-
    W zbiorze testowym jest 8 chorych i wszyscy dostali wyższe wyniki niż wszyscy zdrowi.
    Bootstrap daje dla AUC przedział [1; 1]. Jak to rozumieć?
  right:
    text: Próba jest za mała, żeby ten przedział coś znaczył.
    why: >-
      Bootstrap losuje tylko spośród zebranych obserwacji, więc nie pokaże trudnych przypadków,
      których wśród nich nie ma.
  wrong:
    - text: Model jest bezbłędny także w populacji.
      why: Nawet jeśli co dziesiąty chory jest trudny, w 43% takich prób nie trafi się żaden.
    - text: Wykonano za mało losowań i trzeba zwiększyć ich liczbę.
      why: Każde kolejne losowanie zawierające obie klasy też da AUC równe 1.
    - text: Trzeba użyć wzoru DeLonga.
      why: Wszystkie pary są dobrze uporządkowane, więc i ten wzór da błąd równy zeru.

- id: wagi
  section: Wagi w zmniejszonym zbiorze testowym
  question: >-
    ★ W zbiorze testowym zostawiono wszystkie oszustwa i losowy 1% uczciwych transakcji. Którą
    miarę można na nim policzyć bez wag?
  right:
    text: >-
      AUC
    why: >-
      Porównuje rozkłady wyników w klasach, a losowe zmniejszenie jednej klasy ich nie zmienia.
  wrong:
    - text: >-
        Precyzję
      why: >-
        Fałszywych alarmów jest w próbie sto razy za mało, więc wyjdzie zawyżona.
    - text: >-
        Log-loss
      why: >-
        To średnia po obu klasach, a ich proporcje w próbie są inne niż w populacji.
    - text: >-
        Wyraz wolny kalibracji
      why: >-
        Oszustwa są w próbie dużo częstsze, więc nawet dobrze skalibrowany model będzie pozornie zaniżał
        ryzyko.
