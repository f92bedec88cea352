- id: kolejnosc-kolumn
  section: "Pułapka: kolejność kolumn"
  question: >-
    Regresję logistyczną ze scikit-learn wytrenowano na etykietach „spam” i „zwykła”.
    Pierwsza wiadomość w zbiorze treningowym była zwykła. Dla nowej wiadomości
    `predict_proba` zwraca wiersz `[0.2, 0.8]`. Jakie jest według modelu
    prawdopodobieństwo, że to spam?
  right:
    text: 0,2, bo kolumny odpowiadają posortowanym etykietom.
    why: >-
      Kolumny stoją w kolejności `classes_`, a po posortowaniu „spam” wypada przed
      „zwykła”.
  wrong:
    - text: 0,8, bo druga kolumna zawsze dotyczy klasy, której szukamy.
      why: >-
        Bibliotece nie podajemy, której klasy szukamy. Zapis `[:, 1]` wybiera po prostu drugą
        klasę z `classes_`, tutaj „zwykła”.
    - text: 0,8, bo kolumny idą w kolejności z danych.
      why: >-
        Kolejność wierszy w zbiorze treningowym nie ma znaczenia, bo scikit-learn sortuje
        etykiety.

- id: decision-function
  section: Skąd model bierze prognozy
  question: >-
    W regresji logistycznej z dwiema klasami `decision_function` zwraca dla pewnej
    obserwacji 0,3. Co zwróci dla niej `predict`?
  right:
    text: Klasę pozytywną, bo wynik jest większy od zera.
    why: >-
      Progowi 0,5 odpowiada na skali wyników zero. Tutaj $\sigma(0{,}3) \approx 0{,}57$.
  wrong:
    - text: Klasę negatywną, bo 0,3 nie przekracza progu 0,5.
      why: >-
        Wynik modelu nie jest prawdopodobieństwem, nawet gdy leży między zerem a jedynką.
        Z progiem 0,5 porównujemy dopiero $\sigma(0{,}3) \approx 0{,}57$.
    - text: Klasę negatywną, bo szansa wynosi tylko 0,3.
      why: >-
        Wynik jest logarytmem szansy. Sama szansa to $e^{0{,}3} \approx 1{,}35$, czyli
        więcej niż jeden do jednego.

- id: wspolczynnik
  section: Skąd model bierze prognozy
  question: >-
    W regresji logistycznej współczynnik przy pewnej cesze wynosi $\ln 3$. Obserwacja ma prognozę 0,25.
    Jaką prognozę dostanie, gdy ta cecha wzrośnie o 1, a pozostałe się nie zmienią?
  right:
    text: "0,50"
    why: >-
      Szansa wynosiła $0{,}25/0{,}75 = 1/3$. Pomnożona przez $e^{\ln 3} = 3$ daje 1,
      czyli prawdopodobieństwo 0,5.
  wrong:
    - text: "0,75"
      why: Trzykrotnie rośnie szansa, a nie prawdopodobieństwo.
    - text: 1, bo suma $0{,}25 + \ln 3$ przekracza jedynkę
      why: >-
        Współczynnik dodajemy do wyniku modelu, a nie do prawdopodobieństwa. Sigmoida nigdy nie
        osiąga jedynki.
    - text: Nie da się tego ustalić bez wyrazu wolnego
      why: >-
        Wyraz wolny jest już uwzględniony w prognozie 0,25. Do obliczenia zmiany wystarcza
        współczynnik.

- id: softmax
  section: "Wiele klas: softmax"
  question: >-
    ★ Model z trzema klasami zamienia wyniki na prawdopodobieństwa funkcją softmax. Pewna
    obserwacja ma wyniki 1, 2 i 4. Które wyniki dadzą te same prawdopodobieństwa?
  right:
    text: 0, 1 i 3
    why: >-
      Softmax zależy tylko od różnic między wynikami, a odjęcie jedynki od każdego z nich
      różnic nie zmienia.
  wrong:
    - text: 2, 4 i 8
      why: >-
        Proporcje zostały zachowane, ale różnice się podwoiły. Decyzja będzie ta sama,
        a prognozy bardziej skrajne.
    - text: 1/7, 2/7 i 4/7
      why: >-
        Dzielenie przez sumę następuje dopiero po zastosowaniu funkcji wykładniczej.
        Podzielenie samych wyników zmniejsza różnice i zbliża prognozy do 1/3.
    - text: Dowolne, byle w tej samej kolejności
      why: Kolejność wyników przesądza o decyzji, ale nie o prawdopodobieństwach.

- id: nizszy-prog
  section: Od prognozy do decyzji
  question: >-
    Obniżamy próg decyzyjny z 0,5 do 0,2 i stosujemy go do tego samego modelu i tych samych
    obserwacji. Co można powiedzieć na pewno?
  right:
    text: Przeoczeń nie przybędzie, a fałszywych alarmów nie ubędzie.
    why: >-
      Decyzje mogą się zmienić tylko z negatywnych na pozytywne. Każda taka zmiana albo
      usuwa przeoczenie, albo dodaje fałszywy alarm.
  wrong:
    - text: Prognozy dla klasy pozytywnej wzrosną.
      why: Próg stosujemy do gotowych prognoz. Zmieniają się najwyżej decyzje.
    - text: Łączny koszt pomyłek wzrośnie, bo próg 0,5 jest zawsze najlepszy.
      why: >-
        Gdy przeoczenie kosztuje więcej niż fałszywy alarm, niższy próg może się opłacać,
        nawet jeśli pomyłek przybędzie.
    - text: Ubędzie pomyłek obu rodzajów.
      why: >-
        Każda prognoza większa od 0,5 jest też większa od 0,2,
        więc żaden fałszywy alarm nie zniknie.

- id: obca-klasa
  section: Model nie ma klasy „żaden z nich”
  question: >-
    ★ Regresja logistyczna odróżnia jabłka, gruszki i śliwki po masie i średnicy. Podajemy
    jej pomiary arbuza. Czego należy się spodziewać po `predict_proba`?
  right:
    text: Liczb o sumie 1, z których jedna może być bliska jedynki.
    why: >-
      Prawdopodobieństwa znanych klas zawsze sumują się do jedności. Daleko od danych treningowych
      różnice wyników bywają ogromne, a prognozy skrajne.
  wrong:
    - text: Trzech liczb bliskich zera, bo arbuz nie pasuje do żadnej z klas.
      why: Każdy wiersz sumuje się do jedności, więc któraś liczba wynosi co najmniej 1/3.
    - text: Trzech liczb bliskich 1/3, bo takich owoców nie było w zbiorze treningowym.
      why: >-
        Prognozy są równe tylko tam, gdzie równe są wyniki wszystkich klas. Model nie
        sprawdza, czy obserwacja przypomina dane treningowe.
    - text: Ostrzeżenia o wartościach spoza zakresu.
      why: Scikit-learn nie porównuje nowych pomiarów z zakresem danych treningowych.

- id: najmniej-pomylek
  section: Najmniejsza możliwa liczba pomyłek
  question: >-
    ★ W pewnej populacji połowa osób ma $\eta(x) = 0{,}2$, a połowa $\eta(x) = 0{,}9$, gdzie
    $\eta(x)$ to prawdziwe prawdopodobieństwo choroby przy cechach $x$. Jakie najmniejsze
    prawdopodobieństwo pomyłki może mieć reguła oparta na tych cechach?
  right:
    text: >-
      0,15
    why: >-
      W pierwszej grupie wskazujemy brak choroby i mylimy się w 20% przypadków, a w drugiej
      chorobę i mylimy się w 10%. Średnia to błąd bayesowski.
  wrong:
    - text: >-
        0, jeśli model jest dostatecznie złożony
      why: >-
        Osób o tych samych cechach nie rozróżni żaden model, a są wśród nich i chorzy, i
        zdrowi.
    - text: >-
        0,55
      why: >-
        Tyle wynosi odsetek chorych, czyli błąd reguły „wszyscy zdrowi”, która nie korzysta
        z cech.
