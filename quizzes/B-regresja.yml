- id: krok-gradientu
  section: Krok w dół zbocza
  question: >-
    W regresji logistycznej średnia prognoza na zbiorze treningowym wynosi 0,4, a jedynki
    stanowią 25% etykiet. Co zrobi z wyrazem wolnym następny krok spadku gradientowego?
  right:
    text: >-
      Zmniejszy go, bo prognozy są za wysokie.
    why: >-
      Nachylenie wzdłuż wyrazu wolnego to średnia różnica między prognozą a etykietą, tutaj
      0,15. Krok prowadzi w stronę przeciwną.
  wrong:
    - text: >-
        Zwiększy go, bo nachylenie log-lossu jest dodatnie.
      why: >-
        Dodatnie nachylenie oznacza, że log-loss rośnie wraz z wyrazem wolnym, a my chcemy
        zejść niżej.
    - text: >-
        Zostawi go bez zmian.
      why: >-
        Wyraz wolny stoi w miejscu dopiero wtedy, gdy średnia prognoza jest równa odsetkowi
        jedynek.

- id: iloraz-szans
  section: Co znaczą współczynniki
  question: >-
    Iloraz szans choroby u osób narażonych wobec nienarażonych wynosi 4. Wśród nienarażonych
    choruje połowa. Jaka część choruje wśród narażonych?
  right:
    text: >-
      Cztery piąte
    why: >-
      Szansa rośnie z 1 do 4, a szansie „cztery do jednego” odpowiada prawdopodobieństwo
      0,8.
  wrong:
    - text: >-
        Wszyscy, bo cztery połowy to więcej niż całość
      why: >-
        Czterokrotnie rośnie szansa. Prawdopodobieństwo nigdy nie osiąga przez to jedynki.
    - text: >-
        Dwie trzecie
      why: >-
        Dwóm trzecim odpowiada szansa 2, czyli iloraz równy 2.

- id: parametr-c
  section: Regularyzacja
  question: >-
    W `LogisticRegression` zmieniamy `C=1` na `C=0.001`. Czego należy się spodziewać?
  right:
    text: >-
      Współczynników bliższych zera.
    why: >-
      Liczba $C$ stoi w mianowniku składnika regularyzacyjnego, zatem małe $C$ to silna
      regularyzacja.
  wrong:
    - text: >-
        Prognoz bardziej skrajnych, bo regularyzacja słabnie.
      why: >-
        Jest odwrotnie: regularyzacja się wzmacnia, a prognozy zbliżają się do odsetka
        jedynek.
    - text: >-
        Mniejszego log-lossu treningowego.
      why: >-
        Silniejsza regularyzacja oddala współczynniki od tych, które najlepiej pasują do
        zbioru treningowego.

- id: przeuczenie
  section: Niedouczenie i przeuczenie
  question: >-
    Model ma log-loss 0,15 na zbiorze treningowym i 0,90 w walidacji krzyżowej. Prognoza
    stała ma 0,65. Od czego warto zacząć?
  right:
    text: >-
      Od silniejszej regularyzacji.
    why: >-
      Mały log-loss treningowy i duży na odłożonych danych to objaw przeuczenia. Trzeba
      odebrać modelowi część swobody.
  wrong:
    - text: >-
        Od dodania węzłów, skoro log-loss jest tak duży.
      why: >-
        Więcej swobody pomaga modelowi niedouczonemu, a taki miałby duży log-loss także na
        zbiorze treningowym.
    - text: >-
        Od wdrożenia modelu.
      why: >-
        Na nowych danych model przegrywa z prognozą stałą. Log-loss treningowy tego nie
        pokazuje.

- id: zwyciezca
  section: "Pułapka: ocena zwycięzcy"
  question: >-
    Spośród 500 ustawień wybrano to o najmniejszym log-lossie w walidacji krzyżowej, równym
    0,38. Co wiemy o jego log-lossie na nowych danych?
  right:
    text: >-
      Będzie raczej większy, bo zwycięzcy zwykle sprzyjał przypadek.
    why: >-
      Najmniejsza z wielu niedokładnych ocen jest przeciętnie zbyt optymistyczna. Potrzebne
      są dane, które nie brały udziału w wyborze.
  wrong:
    - text: >-
        Wyniesie średnio 0,38, bo oceniano na odłożonych częściach.
      why: >-
        Odłożone części nie służyły do uczenia, ale posłużyły do wyboru spośród 500
        kandydatów.
    - text: >-
        Nic, bo walidacja krzyżowa niczego nie mówi.
      why: >-
        Walidacja krzyżowa dobrze służy do wyboru. Trzeba tylko pamiętać, że ocena zwycięzcy
        jest zbyt optymistyczna.

- id: zerowy-wspolczynnik
  section: Gdy jedna sigmoida nie wystarcza
  question: >-
    Współczynnik przy wieku w zwykłej regresji logistycznej jest bliski zera. Co z tego
    wynika?
  right:
    text: >-
      Wiek może mimo to być ważny.
    why: >-
      Prosta nie odda zależności w kształcie litery U, a wielkość współczynnika zależy
      ponadto od jednostki cechy.
  wrong:
    - text: >-
        Wiek nie ma związku z etykietą.
      why: >-
        Model sprawdził tylko, czy prognoza powinna stale rosnąć albo stale maleć z wiekiem.
    - text: >-
        W danych zachodzi separacja.
      why: >-
        Separacja objawia się współczynnikami, które rosną bez końca.
