- question: >-
    W liściu jest 20 obserwacji o prognozie 0,5, w tym 15 pozytywnych. Ile wynosi poprawka logitu bez regularyzacji, przed pomnożeniem przez współczynnik uczenia?
  right:
    text: >-
      1
    why: >-
      Suma reszt to 5, a suma $p(1 - p)$ także 5.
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
        To sama suma reszt. Trzeba ją podzielić przez sumę drugich pochodnych.

- question: >-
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

- question: >-
    Regresja logistyczna bez regularyzacji ma na zbiorze treningowym nachylenie kalibracji równe 1. Co z tego wynika?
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

- question: >-
    Dwa skalibrowane modele korzystają z różnych cech i dają różne prognozy. Jaka jest ich średnia?
  right:
    text: >-
      Nieobciążona, ale niedostatecznie pewna.
    why: >-
      Reszty mają średnią zero, lecz są dodatnio skorelowane z prognozą.
  wrong:
    - text: >-
        Skalibrowana, bo oba składniki są skalibrowane.
      why: >-
        Kalibracja dotyczy grup o tej samej prognozie, a średnia tworzy inne grupy niż jej składniki.
    - text: >-
        Zbyt pewna, bo informację policzono dwa razy.
      why: >-
        Tak może działać dodawanie logitów. Średnia leży zawsze między obiema prognozami.

- question: >-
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

- question: >-
    Do naiwnego klasyfikatora Bayesa trafiła przez pomyłkę druga kopia każdej cechy. Co się zmieni?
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
