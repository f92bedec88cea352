- question: >-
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

- question: >-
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

- question: >-
    Model ma na danych treningowych AUC 0,80. Modele uczone na próbach bootstrapowych mają średnio 0,83 na własnych próbach i 0,78 na całej kohorcie. Ile wynosi AUC po korekcie?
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

- question: >-
    W poradni przyjmującej bardzo podobnych pacjentów AUC modelu spadło z 0,80 do 0,65, a krzywa kalibracji leży na przekątnej. Co to najpewniej oznacza?
  right:
    text: >-
      Pacjentów jest tam trudniej uporządkować.
    why: >-
      Przy małym rozrzucie ryzyka niskie AUC ma nawet poprawny model.
  wrong:
    - text: >-
        Wagi cech są tam błędne i trzeba je wszystkie oszacować od nowa.
      why: >-
        Na błędne wagi wskazywałoby AUC niższe od oczekiwanego i krzywa odbiegająca od przekątnej.
    - text: >-
        Trzeba poprawić wyraz wolny.
      why: >-
        Wyraz wolny nie zmienia AUC, a poziom prognoz jest poprawny.

- question: >-
    W kohorcie 80 pacjentów test Hosmera–Lemeshowa dał wartość p równą 0,4. Co z tego wynika?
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

- question: >-
    W której sytuacji wagi cenzurowania liczone wspólnie dla całej kohorty dadzą błędny wynik?
  right:
    text: >-
      Z obserwacji odchodzą głównie chorzy z pierwszymi objawami nawrotu.
    why: >-
      Ich rokowanie jest gorsze niż rokowanie tych, którzy mają ich zastąpić.
  wrong:
    - text: >-
        Badanie zakończono w ustalonym dniu, a podobnych pacjentów przyjmowano do niego przez kilka lat.
      why: >-
        To typowy przykład cenzurowania niezależnego.
    - text: >-
        Losowo odeszła aż połowa pacjentów.
      why: >-
        Wynik będzie mniej dokładny, ale nie będzie systematycznie przesunięty.
