- id: prog-z-kosztow
  section: Próg ze wzoru
  question: >-
    Fałszywy alarm kosztuje 20 zł, a przeoczenie 80 zł. Prognozy są skalibrowane. Jaki próg daje
    najmniejszy oczekiwany koszt?
  right:
    text: >-
      0,2
    why: Przy prognozie $20/(20 + 80)$ obie decyzje kosztują średnio po 16 zł.
  wrong:
    - text: >-
        0,25
      why: Iloraz kosztów to szansa odpowiadająca progowi, a nie sam próg.
    - text: >-
        0,8
      why: Drogie przeoczenia wymagają częstszych alarmów, a więc progu niskiego.
    - text: >-
        0,5
      why: Ten próg daje najmniej pomyłek, ale nie uwzględnia ich kosztów.

- id: dwie-kliniki
  section: Próg ze wzoru
  question: >-
    Dwie kliniki mają te same koszty pomyłek, a każda ma model skalibrowany na własnych
    pacjentach. W pierwszej choruje 2% badanych, w drugiej 20%. Jakie progi powinny stosować?
  right:
    text: Takie same, bo próg zależy tylko od kosztów.
    why: >-
      Częstość choroby tkwi już w skalibrowanych prognozach. Prognoza 0,1 znaczy w obu klinikach to
      samo.
  wrong:
    - text: Pierwsza powinna stosować niższy, bo choroba jest tam rzadsza.
      why: Częstość zostałaby wtedy uwzględniona drugi raz. Alarmów będzie tam mniej i tak ma być.
    - text: Każda powinna przyjąć próg równy częstości choroby u siebie.
      why: >-
        Częstości klasy nie ma we wzorze na próg, bo uwzględnia ją już sama prognoza.
    - text: Pierwsza powinna stosować wyższy.
      why: Dla pacjenta o danej prognozie rachunek kosztów jest w obu klinikach ten sam.

- id: zawyzone-prognozy
  section: Wzór wymaga kalibracji
  question: >-
    Model ma bardzo dobre AUC, ale wszystkie jego prognozy są mocno zawyżone. Stosujemy próg
    $c_\mathrm{FP}/(c_\mathrm{FP} + c_\mathrm{FN})$. Czego się spodziewać?
  right:
    text: Zbyt wielu alarmów.
    why: >-
      Próg przekroczą także obserwacje, których prawdziwe prawdopodobieństwo leży poniżej niego. Pomoże
      kalibracja albo dobranie progu.
  wrong:
    - text: Najmniejszego możliwego kosztu, bo ranking jest dobry.
      why: Ranking mówi, kogo wskazać najpierw, ale nie gdzie się zatrzymać.
    - text: Zbyt wielu przeoczeń.
      why: Zawyżone prognozy przekraczają próg częściej, a nie rzadziej.
    - text: Spadku AUC po zmianie progu.
      why: AUC od progu nie zależy.

- id: korzysc-netto
  section: "Gdy kosztów nie znamy: krzywa decyzyjna"
  question: >-
    Wśród 200 pacjentów próg 0,1 daje 20 alarmów prawdziwych i 90 fałszywych. Ile wynosi korzyść
    netto?
  right:
    text: >-
      0,05
    why: Fałszywy alarm waży $0{,}1/0{,}9 = 1/9$, więc wychodzi $(20 - 10)/200$.
  wrong:
    - text: >-
        0,10
      why: To same alarmy prawdziwe, bez potrącenia za fałszywe.
    - text: >-
        −0,35
      why: Alarmy odejmuje się jeden za jeden tylko przy progu 0,5.
    - text: >-
        0,055
      why: Wagą fałszywego alarmu jest szansa $t/(1 - t)$, a nie sam próg.

- id: szczyt-krzywej
  section: "Gdy kosztów nie znamy: krzywa decyzyjna"
  question: >-
    Krzywa decyzyjna modelu leży najwyżej przy progu 0,01. Czy to znaczy, że należy wybrać ten
    próg?
  right:
    text: Nie, próg wynika z kosztów, a krzywa porównuje strategie.
    why: >-
      Każdy próg to inny stosunek kosztów. Porównujemy krzywe przy tym samym progu, a nie punkty jednej
      krzywej.
  wrong:
    - text: Tak, bo korzyść netto należy maksymalizować.
      why: >-
        Przy ustalonych kosztach tak. Przy niskim progu jest ona duża, bo fałszywe alarmy mają znikomą wagę.
    - text: Tak, o ile model jest skalibrowany.
      why: Krzywa modelu skalibrowanego też opada, gdy próg rośnie.
    - text: Nie, należy wybrać próg, przy którym model najbardziej wyprzedza decyzje stałe.
      why: Tam model przydaje się najbardziej, ale twoje koszty od tego się nie zmienią.

- id: prog-z-testu
  section: Próg dobrany na zbiorze testowym
  question: >-
    Spośród stu progów wybrano najtańszy na zbiorze testowym i podano jego koszt z tego samego
    zbioru. Jak ta liczba ma się do kosztu na nowych danych?
  right:
    text: Jest przeciętnie za niska.
    why: Wygrał próg, któremu przypadek na tym zbiorze najbardziej sprzyjał.
  wrong:
    - text: Przeciętnie w niego trafia, bo model nie uczył się na tych wierszach.
      why: Próg jest częścią reguły decyzyjnej, a dobrano go właśnie na nich.
    - text: Jest przeciętnie za wysoka.
      why: Minimum z wielu niedokładnych ocen jest średnio zaniżone.
    - text: Przeciętnie w niego trafia, bo to jeden parametr.
      why: Jeden parametr też dopasowuje się do szumu, zwłaszcza w małej próbie.

- id: prog-z-kwoty
  section: Koszty zależne od kwoty
  question: >-
    ★ Prognozy są skalibrowane w całej populacji. Każdy klient dostaje własny próg, wyliczony z
    kwoty kredytu. Czy decyzje muszą być średnio co najmniej tak tanie jak udzielanie wszystkim?
  right:
    text: >-
      Nie, zapewniłaby to dopiero kalibracja przy każdej kwocie.
    why: >-
      Ryzyko może być zawyżone dla dużych kwot i zaniżone dla małych, a w średniej się zgadzać.
  wrong:
    - text: >-
        Tak, kalibracja zawsze to zapewnia.
      why: >-
        Zapewnia to przy kosztach takich samych dla wszystkich klientów.
    - text: >-
        Tak, jeśli AUC przekracza 0,5.
      why: >-
        AUC nie zależy ani od kwot, ani od tego, czy prognozy zgadzają się z częstościami.
    - text: >-
        Nie, bo progi muszą być równe.
      why: >-
        Dla prawdziwych prawdopodobieństw uwzględniających kwotę osobne progi są najlepszą regułą.
