- id: kaplan-meier
  section: Niepełne obserwacje
  question: >-
    Z dziesięciu pacjentów dwóch ma zdarzenie w pierwszym roku. Na koniec tego roku czterech innych odchodzi z obserwacji, a w drugim roku zdarzenie ma jeden z pozostałych. Ile wynosi dwuletnie ryzyko Kaplana–Meiera?
  right:
    text: >-
      0,4
    why: >-
      To $1 - 8/10 \cdot 3/4$.
  wrong:
    - text: >-
        0,3
      why: >-
        Tyle wychodzi po uznaniu tych, którzy odeszli, za zdrowych.
    - text: >-
        0,5
      why: >-
        Tyle wychodzi po usunięciu tych, którzy odeszli.
    - text: >-
        0,45
      why: >-
        Ryzyk z kolejnych lat się nie dodaje: drugie dotyczy tylko tych, którzy przetrwali pierwszy rok.

- id: iloraz-hazardow
  section: Prognoza z opublikowanego modelu Coxa
  question: >-
    W modelu Coxa przeżycie bazowe po pięciu latach wynosi 0,7. Jakie pięcioletnie ryzyko ma pacjent o ilorazie hazardów 2?
  right:
    text: >-
      0,51
    why: >-
      Przetrwa on z prawdopodobieństwem $0{,}7^2 = 0{,}49$, a ryzyko jest dopełnieniem tej liczby.
  wrong:
    - text: >-
        0,6
      why: >-
        Iloraz hazardów nie mnoży ryzyka, tylko jest wykładnikiem przeżycia bazowego.
    - text: >-
        0,49
      why: >-
        To prawdopodobieństwo przetrwania bez zdarzenia.
    - text: >-
        0,09
      why: >-
        Do potęgi podnosi się przeżycie bazowe, a nie ryzyko.

- id: para-rozstrzygalna
  section: Walidacja zewnętrzna
  question: >-
    Której pary pacjentów nie da się użyć do obliczenia indeksu C?
  right:
    text: >-
      Jeden odszedł z obserwacji po roku, a drugi miał zdarzenie po trzech latach.
    why: >-
      Nie wiadomo, który miał zdarzenie wcześniej, bo pierwszy mógł je mieć zaraz po odejściu.
  wrong:
    - text: >-
        Jeden miał zdarzenie po roku, a drugi odszedł z obserwacji po trzech latach.
      why: >-
        Drugi na pewno przetrwał dłużej, więc ta para jest rozstrzygalna.
    - text: >-
        Jeden miał zdarzenie po roku, a drugi po trzech latach.
      why: >-
        Inaczej niż w AUC, liczy się także para dwóch chorych, bo wiadomo, który był pierwszy.

- id: iloraz-oe
  section: Walidacja zewnętrzna
  question: >-
    W walidacji zewnętrznej indeks C wynosi 0,80, a iloraz O/E 1,5, z wąskimi przedziałami ufności. Jak opisać model?
  right:
    text: >-
      Dobrze porządkuje pacjentów, ale zaniża ryzyko.
    why: >-
      Ryzyko zaobserwowane jest o połowę większe od średniej prognozy.
  wrong:
    - text: >-
        Dobrze porządkuje pacjentów, ale zawyża ryzyko.
      why: >-
        Prognoza stoi w mianowniku, więc przy zawyżonych prognozach O/E byłoby mniejsze od 1.
    - text: >-
        Jest skalibrowany, bo ma wysoki indeks C.
      why: >-
        Indeks C zależy tylko od kolejności prognoz.

- id: zgon-jako-cenzurowanie
  section: Ryzyka konkurujące
  question: >-
    Badamy ryzyko nawrotu u osób starszych, z których wiele umiera bez nawrotu. Zgony uznano za cenzurowanie i zastosowano estymator Kaplana–Meiera. Jakie wyjdzie ryzyko nawrotu?
  right:
    text: >-
      Za wysokie.
    why: >-
      Estymator zakłada, że osobom cenzurowanym nawrót nadal grozi, a zmarłym już nie grozi. Potrzebna jest skumulowana częstość.
  wrong:
    - text: >-
        Za niskie.
      why: >-
        Zmarli nie są tu liczeni jako zdrowi do końca. Estymator przypisuje im dalsze nawroty w takim tempie, jakie mają żyjący.
    - text: >-
        Poprawne, jeśli zgony nie mają związku z chorobą.
      why: >-
        Nawet zgon zupełnie losowy wyklucza późniejszy nawrót, czego estymator nie uwzględnia.

- id: usuniete
  section: Cenzurowane jako zdrowe albo usunięte
  question: >-
    Cenzurowanie jest zupełnie losowe. Z danych usunięto pacjentów o nieznanej etykiecie pięcioletniej. Co stanie się z odsetkiem zdarzeń?
  right:
    text: >-
      Będzie zawyżony.
    why: >-
      Etykietę pacjenta z wczesnym zdarzeniem poznajemy szybko, a zdrowego dopiero po pięciu latach, więc zdrowi wypadają częściej.
  wrong:
    - text: >-
        Będzie poprawny, tylko mniej dokładny.
      why: >-
        Losowy jest czas odejścia, ale to, czy zdążymy poznać etykietę, zależy od czasu zdarzenia.
    - text: >-
        Będzie zaniżony.
      why: >-
        Tak dzieje się po uznaniu cenzurowanych za zdrowych.

- id: odejscia-chorych
  section: Odejścia związane z chorobą
  question: >-
    W której sytuacji estymator Kaplana–Meiera da systematycznie błędne ryzyko?
  right:
    text: >-
      Z obserwacji odchodzą głównie chorzy z pierwszymi objawami nawrotu.
    why: >-
      Estymator przypisuje odchodzącym rokowanie tych, którzy zostali, a ono jest lepsze.
  wrong:
    - text: >-
        Badanie zakończono w ustalonym dniu, a podobnych pacjentów przyjmowano do niego przez kilka lat.
      why: >-
        To typowy przykład cenzurowania niezależnego.
    - text: >-
        Losowo odeszła aż połowa pacjentów.
      why: >-
        Wynik będzie mniej dokładny, ale nie będzie systematycznie przesunięty.

- id: profil-pacjentow
  section: Inne pacjentki czy gorszy model
  question: >-
    ★ W poradni przyjmującej bardzo podobnych pacjentów AUC modelu spadło z 0,80 do 0,65, a krzywa kalibracji leży na przekątnej. Co to najpewniej oznacza?
  right:
    text: >-
      Pacjentów jest tam trudniej uporządkować.
    why: >-
      Przy małym rozrzucie ryzyka niskie AUC ma nawet poprawny model.
  wrong:
    - text: >-
        Współczynniki są tam błędne i trzeba je wszystkie oszacować od nowa.
      why: >-
        Na błędne współczynniki wskazywałoby AUC niższe od oczekiwanego i krzywa odbiegająca od przekątnej.
    - text: >-
        Trzeba poprawić wyraz wolny.
      why: >-
        Wyraz wolny nie zmienia AUC, a poziom prognoz jest poprawny.

- id: optymizm
  section: Własny model na małej kohorcie
  question: >-
    ★ Model ma na danych treningowych AUC 0,80. Modele uczone na próbach bootstrapowych mają średnio 0,83 na własnych próbach i 0,78 na całej kohorcie. Ile wynosi AUC po korekcie?
  right:
    text: >-
      0,75
    why: >-
      Optymizm to $0{,}83 - 0{,}78$ i odejmujemy go od wyniku pierwotnego modelu.
  wrong:
    - text: >-
        0,78
      why: >-
        Cała kohorta zawiera pacjentów z prób bootstrapowych, więc ten wynik też jest zawyżony.
    - text: >-
        0,77
      why: >-
        Różnica 0,83 i 0,80 porównuje dwa wyniki treningowe, a nie wynik treningowy z testowym.

- id: test-w-malej-kohorcie
  section: Dlaczego przedział, a nie test
  question: >-
    ★ W kohorcie 80 pacjentów test Hosmera–Lemeshowa dał wartość p równą 0,4. Co z tego wynika?
  right:
    text: >-
      Test nie wykrył wady, ale może ona być duża.
    why: >-
      W tak małej kohorcie moc jest niska. Więcej powiedzą przedziały dla O/E i nachylenia.
  wrong:
    - text: >-
        Model jest dobrze skalibrowany.
      why: >-
        Brak odrzucenia nie jest potwierdzeniem.
    - text: >-
        Model jest skalibrowany z prawdopodobieństwem 40%.
      why: >-
        Wartość p nie jest prawdopodobieństwem hipotezy.
