- id: precyzja-z-czestosci
  section: Gdy klasa pozytywna jest rzadka
  question: Model wykrywa 90% obserwacji pozytywnych i niesłusznie wskazuje 10% negatywnych. Klasa
    pozytywna stanowi 10% populacji. Jaką precyzję ma ten model?
  right:
    text: 50%
    why: Na 1000 obserwacji przypada 90 alarmów prawdziwych (spośród 100 pozytywnych) i 90 fałszywych
      (spośród 900 negatywnych).
  wrong:
  - text: 90%
    why: Tyle wynosi czułość. Precyzja byłaby jej tu równa tylko przy równolicznych klasach, a
      negatywna jest dziewięć razy liczniejsza.
  - text: 81%
    why: Iloczyn czułości i swoistości pomija proporcje klas, od których precyzja zależy.
  - text: 10%
    why: Taką precyzję daje wybór na chybił trafił. Ten model wskazuje obserwacje pozytywne znacznie
      częściej niż negatywne.

- id: ap-stalej
  section: Od rankingu do krzywej
  question: W dużym zbiorze testowym klasa pozytywna stanowi 2% obserwacji. Model ma średnią precyzję
    (AP) równą 0,30. Jak wypada na tle prognozy stałej?
  right:
    text: Lepiej, bo prognoza stała ma AP równe 0,02.
    why: AP prognozy stałej jest równe częstości klasy pozytywnej, więc model osiąga piętnaście
      razy więcej.
  wrong:
  - text: Gorzej, bo prognoza stała ma AP równe 0,5.
    why: Poziom 0,5 dotyczy AUC. Poziom odniesienia dla AP zależy od proporcji klas.
  - text: Gorzej, bo prognoza stała ma AP równe 0,98.
    why: 0,98 to trafność modelu, który nigdy nie podnosi alarmu. AP nie uwzględnia wyników prawdziwie
      negatywnych.
  - text: Nie wiadomo, dopóki nie wybierzemy progu decyzyjnego.
    why: AP streszcza wszystkie progi naraz, więc żadnego nie trzeba wybierać.

- id: mniej-negatywnych
  section: Średnia precyzja bez częstości klasy
  question: Z dużego zbioru testowego z rzadką klasą pozytywną usuwamy losowo 90% obserwacji negatywnych.
    Model pozostaje ten sam i jest lepszy od losowego, choć nie idealny. Czego się spodziewać
    po AUC i średniej precyzji (AP)?
  right:
    text: AUC prawie się nie zmieni, a AP wzrośnie.
    why: Czułość i FPR liczy się wewnątrz klas. Fałszywych alarmów jest jednak około dziesięciu
      razy mniej, więc precyzja rośnie.
  wrong:
  - text: Obie miary wyraźnie wzrosną.
    why: Fałszywych alarmów ubywa w tej samej proporcji co obserwacji negatywnych, więc FPR i
      AUC zmieniają się tylko przypadkowo.
  - text: Obie prawie się nie zmienią, bo model jest ten sam.
    why: 'Precyzja opisuje model razem z populacją: zestawia alarmy pochodzące z obu klas, więc
      zależy od ich proporcji.'
  - text: AUC wzrośnie, a AP prawie się nie zmieni.
    why: AP pomija wyniki prawdziwie negatywne, ale nie fałszywe alarmy, a tych również ubywa.
      AUC natomiast nie zależy od proporcji klas.

- id: trapezy
  section: Pole liczone trapezami
  question: Model daje wszystkim tę samą prognozę, a klasa pozytywna stanowi 10% zbioru. Ile zwróci
    `auc(recall, precision)` dla punktów z `precision_recall_curve`?
  right:
    text: 0,55
    why: Funkcja łączy jedyny rzeczywisty punkt (1; 0,1) z umownym punktem (0; 1). Trapez ma pole
      $(1 + 0{,}1)/2$, choć model nie odróżnia klas.
  wrong:
  - text: 0,10
    why: Tyle zwróci `average_precision_score`. Trapezy dodają trójkąt sięgający umownego punktu
      o precyzji 1.
  - text: 0,50
    why: Tyle wynosi pole pod krzywą ROC prognozy stałej. Krzywa PR kończy się na wysokości częstości
      klasy, a nie na zerze.
  - text: 0,05
    why: Takie pole miałby trójkąt zaczynający się w punkcie (0; 0). Biblioteka dopisuje jednak
      punkt (0; 1).

- id: krok-krzywej
  section: Od rankingu do krzywej
  question: Etykiety czterech obserwacji, ustawionych od najwyższego wyniku modelu, to 1, 0, 1,
    0. Obniżamy próg tak, że liczba alarmów rośnie z dwóch do trzech. Co dzieje się z precyzją
    i czułością?
  right:
    text: Rośnie i czułość, i precyzja modelu.
    why: Trzeci alarm jest prawdziwy. Precyzja rośnie z 1/2 do 2/3, a czułość z 1/2 do 1.
  wrong:
  - text: Czułość rośnie, a precyzja maleje.
    why: Tak wygląda zwykle ogólny przebieg krzywej, ale nie każdy jej krok. Prawdziwy alarm nigdy
      nie obniża precyzji.
  - text: Czułość rośnie, a precyzja się nie zmienia.
    why: Fałszywych alarmów nie przybyło, ale ten jeden stanowi teraz trzecią część wszystkich
      alarmów, a nie połowę.

- id: skala-prognoz
  section: Od rankingu do krzywej
  question: Model ma średnią precyzję (AP) równą 0,6. Każdą jego prognozę dzielimy przez 10, tak
    że żadna nie przekracza 0,1. Ile wynosi teraz AP?
  right:
    text: Nadal 0,6, bo ranking jest ten sam.
    why: AP zależy tylko od kolejności obserwacji. Z tego samego powodu nie mówi, czy prognozy
      są dobrymi prawdopodobieństwami.
  wrong:
  - text: 0,06, bo maleje razem z prognozami.
    why: Uśredniamy precyzje, czyli odsetki prawdziwych alarmów, a nie prognozy.
  - text: 0, bo żadna prognoza nie przekracza 0,5.
    why: AP nie korzysta z progu 0,5. Przechodzi przez wszystkie progi, a te zmalały razem z prognozami.
  - text: Nie wiadomo bez danych.
    why: Dzielenie przez liczbę dodatnią zachowuje kolejność w każdym zbiorze, więc punkty krzywej
      PR zostają na miejscu.
