- id: poprawka-w-lisciu
  section: Model budowany z poprawek
  question: >-
    We wzmacnianiu gradientowym do liścia trafiło 20 obserwacji o prognozie 0,5, w tym 15 pozytywnych. Ile wynosi poprawka logitu bez regularyzacji, przed pomnożeniem przez współczynnik uczenia?
  right:
    text: >-
      1
    why: >-
      Suma reszt wynosi 5. Dzielimy ją przez sumę iloczynów $p(1 - p)$, która także wynosi 5.
  wrong:
    - text: >-
        0,25
      why: >-
        To średnia reszta, czyli poprawka w skali prawdopodobieństwa.
    - text: >-
        0,75
      why: >-
        To odsetek obserwacji pozytywnych, który podałoby zwykłe drzewo.
    - text: >-
        5
      why: >-
        To sama suma reszt. Żeby przeliczyć ją na przyrost logitu, trzeba ją podzielić przez sumę iloczynów $p(1 - p)$.

- id: za-malo-drzew
  section: Ile drzew
  question: >-
    Wzmacnianie gradientowe ma na zbiorze walidacyjnym nachylenie kalibracji 1,8, a jego log-loss wciąż maleje. Co najpierw warto zrobić?
  right:
    text: >-
      Zwiększyć liczbę drzew.
    why: >-
      Prognozy są niedostatecznie pewne, a kolejne drzewa rozsuną logity.
  wrong:
    - text: >-
        Wzmocnić regularyzację.
      why: >-
        Ściągnie ona prognozy jeszcze bliżej częstości klasy.
    - text: >-
        Zmniejszyć współczynnik uczenia.
      why: >-
        Przy tej samej liczbie drzew model odejdzie od prognozy stałej jeszcze mniej.
    - text: >-
        Włączyć wagi klas.
      why: >-
        Wagi przesuwają logity, a nie naprawiają nachylenia.

- id: osobni-pacjenci
  section: Wczesne zatrzymanie na osobnych dniach
  question: >-
    Tabela zawiera po kilkanaście wizyt każdego pacjenta, a model ma oceniać pacjentów nowych. Do wczesnego zatrzymania odłożono losowe wiersze. Czego należy się spodziewać?
  right:
    text: >-
      Uczenie potrwa za długo, a model będzie zbyt pewny.
    why: >-
      Drzewa zapamiętują konkretnych pacjentów, co na ich odłożonych wizytach wygląda jak poprawa. Trzeba odkładać całych pacjentów.
  wrong:
    - text: >-
        Liczba drzew będzie dobra, bo odłożonych wierszy nie użyto do uczenia.
      why: >-
        Wiersze są inne, ale pacjenci ci sami. Zbiór walidacyjny ma różnić się od treningowego tak jak przyszłe dane.
    - text: >-
        Uczenie skończy się za wcześnie.
      why: >-
        Wyciek danych działa odwrotnie: strata walidacyjna maleje jeszcze wtedy, gdy u nowych pacjentów już rośnie.

- id: co-naprawi-platt
  section: Stroić czy kalibrować
  question: >-
    Któremu modelowi skalowanie Platta najpewniej pozwoli dorównać modelowi dostrojonemu?
  right:
    text: >-
      Temu, który ma równie dobry ranking, ale logity dwa razy za małe.
    why: >-
      Taką wadę usuwa samo pomnożenie logitów.
  wrong:
    - text: >-
        Temu, który ma nachylenie 1 i niższe AUC.
      why: >-
        Skala jest już poprawna, a rankingu kalibrator nie zmieni.
    - text: >-
        Temu, który przez przeuczenie ma zbyt duże logity i wyraźnie niższe AUC.
      why: >-
        Skalę da się naprawić, ale szum w kolejności obserwacji zostanie.

- id: strojenie-auc
  section: Strojenie według AUC nie pilnuje skali
  question: >-
    Wyszukiwanie ustawień według AUC wskazało wzmacnianie gradientowe z wagami, które wyrównują rzadką klasę pozytywną. Co wiadomo o jego prognozach?
  right:
    text: >-
      Dobrze porządkują obserwacje, ale są zawyżone.
    why: >-
      Wagi podnoszą wszystkie prognozy, a AUC tego nie wykrywa, bo zależy tylko od kolejności.
  wrong:
    - text: >-
        Są skalibrowane, bo metoda minimalizuje log-loss.
      why: >-
        Z wagami minimalizuje go dla populacji, w której obie klasy są równie częste.
    - text: >-
        Mają też najmniejszy log-loss.
      why: >-
        Model o najwyższym AUC może mieć log-loss gorszy nawet od prognozy stałej.

- id: mediana-i-ograniczenie
  section: Uzupełnione braki i ograniczenie monotoniczne
  question: >-
    Klienci, którzy nie podali dochodu, nie spłacają kredytów dużo częściej niż pozostali. Prognoza wzmacniania gradientowego ma nie rosnąć z dochodem. Co zrobić z brakami?
  right:
    text: >-
      Zostawić je w danych.
    why: >-
      Drzewo samo ustali, na którą stronę podziału je skierować, więc informacja o braku nie przepadnie.
  wrong:
    - text: >-
        Wstawić medianę, a drzewa same wyodrębnią tę wartość.
      why: >-
        Wymagałoby to skoku prognozy w górę przy medianie, a tego ograniczenie zakazuje.
    - text: >-
        Usunąć te wiersze.
      why: >-
        Model nie nauczy się wtedy niczego o najbardziej ryzykownych klientach, a nadal będzie musiał ich oceniać.

- id: kopie-cech
  section: Dlaczego inne modele się rozkalibrowują
  question: >-
    ★ Do naiwnego klasyfikatora Bayesa trafiła przez pomyłkę druga kopia każdej cechy. Co się zmieni?
  right:
    text: >-
      Prognozy oddalą się od częstości klasy, a AUC się nie zmieni.
    why: >-
      Wkład cech do logitu się podwaja, co zachowuje kolejność.
  wrong:
    - text: >-
        Nic, bo kopie nie wnoszą informacji.
      why: >-
        Ten model zakłada, że każda kolumna wnosi nową.
    - text: >-
        AUC wzrośnie, bo model dostanie dwa razy więcej danych o każdej osobie.
      why: >-
        Kolejność obserwacji pozostaje taka sama.

- id: srednia-skalibrowanych
  section: Dlaczego inne modele się rozkalibrowują
  question: >-
    ★ Dwa skalibrowane modele korzystają z różnych cech i dają różne prognozy. Jaka jest ich średnia?
  right:
    text: >-
      Średnio poprawna, ale niedostatecznie pewna.
    why: >-
      Reszty mają średnią zero, lecz wysokie prognozy są przeciętnie za niskie, a niskie za wysokie.
  wrong:
    - text: >-
        Skalibrowana, bo oba składniki są skalibrowane.
      why: >-
        Kalibracja dotyczy grup o tej samej prognozie, a średnia tworzy inne grupy niż jej składniki.
    - text: >-
        Zbyt pewna, bo informację policzono dwa razy.
      why: >-
        Tak może działać dodawanie logitów. Średnia leży zawsze między obiema prognozami.

- id: nachylenie-treningowe
  section: Co wymusza samo uczenie
  question: >-
    ★ Regresja logistyczna bez regularyzacji ma na zbiorze treningowym nachylenie kalibracji równe 1. Co z tego wynika?
  right:
    text: >-
      Nic o jakości prognoz na nowych danych.
    why: >-
      Ten warunek spełnia każda taka regresja, także przeuczona.
  wrong:
    - text: >-
        Że model nie jest przeuczony.
      why: >-
        Przeuczenie widać dopiero na nowych danych.
    - text: >-
        Że postać modelu jest poprawna i nie brakuje w nim interakcji.
      why: >-
        Nachylenie 1 wychodzi na zbiorze treningowym także przy błędnej postaci.
