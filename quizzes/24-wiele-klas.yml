- id: punkt-trojkata
  section: Prognoza jako punkt trójkąta
  question: >-
    Prognozy klas A, B i C rysujemy w trójkącie, którego wierzchołki odpowiadają klasom. Gdzie leży
    prognoza (0,8; 0; 0,2)?
  right:
    text: >-
      Na boku AC, bliżej A.
    why: >-
      Zerowa prognoza klasy B oznacza bok naprzeciw jej wierzchołka, a większy ciężarek przyciąga
      punkt ku A.
  wrong:
    - text: >-
        Na boku AC, bliżej klasy C.
      why: >-
        Prognoza nie jest odległością. Im jest większa, tym bliżej wierzchołka leży punkt.
    - text: >-
        W wierzchołku A.
      why: >-
        Tam leży tylko prognoza (1; 0; 0).
    - text: >-
        Wewnątrz trójkąta, blisko A.
      why: >-
        We wnętrzu wszystkie trzy prognozy są dodatnie.

- id: co-zmienia-trafnosc
  section: Kalibrator jako strzałki
  question: >-
    Po kalibracji modelu o pięciu klasach zmieniła się jego trafność. Której metody na pewno nie
    użyto?
  right:
    text: >-
      Skalowania temperaturą.
    why: >-
      Dzieli ono wszystkie logarytmy prognoz przez tę samą liczbę dodatnią, więc nie zmienia
      wskazanej klasy.
  wrong:
    - text: >-
        Skalowania wektorowego.
      why: >-
        Każda klasa ma w nim własny mnożnik i własne przesunięcie, więc wskazanie może się zmienić.
    - text: >-
        Kalibracji Dirichleta.
      why: >-
        Jest to regresja logistyczna na logarytmach prognoz, która może wskazać inną klasę niż
        model.

- id: malo-etykiet
  section: Ile danych potrzebuje kalibrator
  question: >-
    Sieć rozpoznaje 20 klas i jest zbyt pewna. Do kalibracji mamy 300 zdjęć z etykietami. Od czego
    zacząć?
  right:
    text: >-
      Od temperatury, bo ma jeden parametr.
    why: >-
      Usuwa ona nadmierną pewność i daje się oszacować z małej próby.
  wrong:
    - text: >-
        Od kalibracji Dirichleta, bo obejmuje pozostałe metody.
      why: >-
        Ma tu 420 parametrów, czyli więcej, niż jest zdjęć, więc dopasuje się do szumu.
    - text: >-
        Od metody o najmniejszej stracie na tych zdjęciach.
      why: >-
        Na danych użytych do dopasowania wygrywa metoda najbogatsza. Porównanie wymaga walidacji
        krzyżowej.
    - text: >-
        Od zebrania tysięcy etykiet.
      why: >-
        Jeden parametr można sensownie oszacować już z kilkuset obserwacji.

- id: rps-a-log-loss
  section: Klasy uporządkowane
  question: >-
    Klasy to ocena niska, średnia i wysoka. Model A podał prognozę (0,4; 0,5; 0,1), a model B (0,4;
    0,1; 0,5). Ocena okazała się niska. Jak wypadają oba modele?
  right:
    text: >-
      Log-loss mają równy, a RPS mniejszy ma A.
    why: >-
      Oba dały prawdziwej klasie 0,4. RPS modelu A to $0{,}6^2 + 0{,}1^2 = 0{,}37$, a modelu B
      $0{,}6^2 + 0{,}5^2 = 0{,}61$.
  wrong:
    - text: >-
        Log-loss mają równy, a RPS mniejszy ma B.
      why: >-
        Model B dał dużą prognozę klasie najdalszej od prawdziwej, co zwiększa RPS.
    - text: >-
        Obie straty mają równe.
      why: >-
        RPS zależy także od tego, jak rozłożono prognozy pozostałych klas.
    - text: >-
        Model A ma mniejszy i log-loss, i RPS.
      why: >-
        Log-loss zależy tylko od prognozy prawdziwej klasy.

- id: najtansza-decyzja
  section: Decyzja z macierzy kosztów
  question: >-
    Prognozy braku opadów, deszczu i śniegu to 0,6; 0,3 i 0,1. Przy tych trzech rodzajach pogody
    bezczynność kosztuje 0, 2 i 30, dyżur 1, 1 i 10, a posypanie dróg zawsze 3. Która decyzja jest
    najlepsza?
  right:
    text: >-
      Dyżur służb drogowych.
    why: >-
      Jego oczekiwany koszt to 1,9, wobec 3,6 dla bezczynności i 3 dla posypania dróg.
  wrong:
    - text: >-
        Bezczynność.
      why: >-
        Jest najtańsza przy najbardziej prawdopodobnej pogodzie, ale średnio kosztuje 3,6.
    - text: >-
        Posypanie dróg.
      why: >-
        Chroni przed najgorszym przypadkiem, ale średnio kosztuje więcej niż dyżur.

- id: suma-prognoz
  section: Wiele etykiet naraz
  question: >-
    Film może należeć do kilku gatunków naraz. Model podał dla komedii, romansu i horroru prognozy
    0,9; 0,7 i 0,1. Co oznacza ich suma, równa 1,7?
  right:
    text: >-
      Oczekiwaną liczbę tych gatunków.
    why: >-
      Każda prognoza jest wartością oczekiwaną jednej etykiety, a wartości oczekiwane się dodają.
  wrong:
    - text: >-
        Że model jest zbyt pewny.
      why: >-
        Suma większa od 1 jest naturalna, gdy etykiety mogą występować razem.
    - text: >-
        Że prognozy trzeba podzielić przez 1,7.
      why: >-
        Takie dzielenie zaniżyłoby wszystkie prognozy, podobnie jak softmax.

- id: makro-mikro
  section: Wiele etykiet naraz
  question: >-
    Model wieloetykietowy ma czułość mikro 0,9 i czułość makro 0,5. Co to najpewniej oznacza?
  right:
    text: >-
      Słabo wykrywa etykiety rzadkie.
    why: >-
      O średniej mikro decydują etykiety częste, a w średniej makro każda liczy się tak samo.
  wrong:
    - text: >-
        Słabo wykrywa etykiety najczęstsze.
      why: >-
        Wtedy niska byłaby przede wszystkim średnia mikro.
    - text: >-
        Daje wiele fałszywych alarmów.
      why: >-
        Czułość w ogóle nie zależy od fałszywych alarmów.
    - text: >-
        Jest źle skalibrowany.
      why: >-
        Z różnicy obu średnich nic o kalibracji nie wynika.

- id: zestaw
  section: Najbardziej prawdopodobne etykiety a najbardziej prawdopodobny zestaw
  question: >-
    Zdjęcie przedstawia samego psa z prawdopodobieństwem 0,4, samego kota z prawdopodobieństwem
    0,35, a oba zwierzęta z prawdopodobieństwem 0,25. Jaki zestaw da próg 0,5 zastosowany do każdej
    etykiety?
  right:
    text: >-
      Oba zwierzęta.
    why: >-
      Pies ma prawdopodobieństwo 0,65, a kot 0,6. Ten zestaw daje średnio najmniej błędów, choć w
      całości poprawny bywa rzadziej niż dwa pozostałe.
  wrong:
    - text: >-
        Samego psa.
      why: >-
        To zestaw najbardziej prawdopodobny, ale próg stosujemy do etykiet, a nie do zestawów.
    - text: >-
        Zestaw bez żadnej etykiety.
      why: >-
        Prawdopodobieństwo etykiety to suma po wszystkich zestawach, które ją zawierają.
