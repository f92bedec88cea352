- id: ece
  section: "Wielkość wady: ECE"
  question: >-
    W pierwszym przedziale jest 90 obserwacji ze średnią prognozą 0,1, a 18 z nich jest
    pozytywnych. W drugim jest 10 obserwacji ze średnią prognozą 0,9, a pozytywnych jest 6. Ile
    wynosi ECE?
  right:
    text: "0,12"
    why: Odchylenia wynoszą 0,1 i 0,3, a ich wagi 0,9 i 0,1. Daje to 0,09 + 0,03.
  wrong:
    - text: "0,20"
      why: To zwykła średnia odchyleń. W ECE każdy przedział waży tyle, ile jego udział w danych.
    - text: "0,06"
      why: Tyle zostaje, gdy odchylenia o przeciwnych znakach się zniosą. Brakuje wartości bezwzględnej.
    - text: "0,30"
      why: To największe odchylenie, a ECE jest ich średnią ważoną.

- id: ece-a-proba
  section: Ile daje sam przypadek
  question: >-
    Zespół A podaje ECE równe 0,06 na 200 obserwacjach, a zespół B 0,03 na 20 000. Oba użyły
    dziesięciu przedziałów. Co można powiedzieć o ich modelach?
  right:
    text: Model A może być skalibrowany, a model B raczej nie jest.
    why: >-
      Przy 200 obserwacjach sam przypadek potrafi dać 0,06. Przy stokrotnie większej próbie daje
      około dziesięciu razy mniej, więc nie tłumaczy 0,03.
  wrong:
    - text: Model B jest skalibrowany dwa razy lepiej niż model A.
      why: Udział przypadku w ECE maleje z wielkością próby, więc tych liczb nie można porównać wprost.
    - text: Żaden nie jest skalibrowany, bo w obu przypadkach ECE jest dodatnie.
      why: Na skończonej próbie ECE jest dodatnie także dla prawdziwych prawdopodobieństw.
    - text: Oba są skalibrowane, bo ECE nie przekracza 0,1.
      why: Nie ma stałej granicy. Punktem odniesienia jest to, co na danej próbie daje przypadek.

- id: nachylenie
  section: "Kierunek wady: nachylenie i wyraz wolny"
  question: >-
    Na dużym zbiorze testowym nachylenie kalibracji wynosi 0,5, a oba wyrazy wolne są bliskie
    zera. Jak często zachodzą zdarzenia, którym model daje 0,8, jeśli prosta kalibracji dobrze
    opisuje dane?
  right:
    text: W około 67% przypadków.
    why: >-
      Logit trzeba podzielić przez dwa, czyli z szansy 4 wyciągnąć pierwiastek. Szansa 2 to
      prawdopodobieństwo 2/3. Model jest zbyt pewny.
  wrong:
    - text: W około 40% przypadków.
      why: Nachylenie mnoży logit, a nie prawdopodobieństwo.
    - text: W około 94% przypadków.
      why: Tak byłoby przy nachyleniu 2, czyli dla modelu niedostatecznie pewnego.
    - text: W około 80% przypadków.
      why: Zerowy wyraz wolny nie wystarcza. Model skalibrowany ma też nachylenie równe 1.

- id: wyraz-wolny
  section: "Kierunek wady: nachylenie i wyraz wolny"
  question: >-
    Autorzy podają nachylenie kalibracji 1,6 i dopasowany razem z nim wyraz wolny 0,9. Klasa
    pozytywna jest rzadka. Czy prognozy są średnio zaniżone?
  right:
    text: Nie wiadomo; potrzeba wyrazu wolnego przy nachyleniu 1.
    why: >-
      Podana liczba opisuje poprawkę przy prognozie 0,5. Dla logitu −3 poprawka ma przeciwny znak,
      bo $1{,}6 \cdot (-3) + 0{,}9 = -3{,}9$.
  wrong:
    - text: Tak, bo dodatni wyraz wolny zawsze oznacza prognozy zaniżone.
      why: To prawda dla wyrazu wolnego dopasowanego przy nachyleniu ustalonym na 1.
    - text: Nie, średnio je zawyża, bo nachylenie przekracza 1.
      why: Takie nachylenie oznacza prognozy niedostatecznie pewne. Ich średnia może być przy tym dobra.

- id: pas-zgodnosci
  section: Ile daje sam przypadek
  question: >-
    Izotoniczna krzywa kalibracji na jednym krótkim odcinku wychodzi tuż poza pas zgodności 90%,
    wyznaczony dla każdej prognozy osobno. Jak to odczytać?
  right:
    text: Tak zwykle wygląda także krzywa modelu skalibrowanego.
    why: >-
      W każdym punkcie osobno wyjście ma prawdopodobieństwo około 10%, a punktów jest wiele.
      Znaczenie mają odchylenia długie i wyraźne.
  wrong:
    - text: Model jest źle skalibrowany z prawdopodobieństwem 90%.
      why: Pas opisuje zachowanie modelu skalibrowanego. Nie podaje prawdopodobieństwa wady.
    - text: Model jest skalibrowany wszędzie poza tym jednym odcinkiem.
      why: Pozostanie w pasie nie dowodzi kalibracji. Na małej próbie mieszczą się w nim spore wady.
    - text: Wybrano za dużo przedziałów.
      why: W krzywej izotonicznej nie wybiera się przedziałów. Grupy wyznacza algorytm.

- id: male-prognozy
  section: Trzy modele kredytowe
  question: >-
    Prawie wszystkie prognozy modelu wykrywającego oszustwa są mniejsze od 0,05. Krzywa
    kalibracji z dziesięciu równych przedziałów zaczyna się punktem leżącym na przekątnej. Co
    warto zrobić?
  right:
    text: Użyć przedziałów kwantylowych albo krzywej izotonicznej.
    why: >-
      Pierwszy przedział zawiera prawie wszystkie dane, więc sprawdza tylko ich średnią. Trzeba
      zajrzeć do jego wnętrza.
  wrong:
    - text: Uznać model za skalibrowany, bo ten punkt ma ogromną liczebność.
      why: Średnia może się zgadzać, choć prognozy 0,001 są zaniżone, a prognozy 0,04 zawyżone.
    - text: Zmniejszyć liczbę przedziałów, żeby ograniczyć szum.
      why: Szersze przedziały ukryją jeszcze więcej. W pierwszym punkcie szumu prawie nie ma.
    - text: Usunąć część obserwacji negatywnych, żeby wyrównać klasy.
      why: Zmieniłoby to częstości, z którymi porównujemy prognozy.
