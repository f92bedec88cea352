- id: bez-alarmow
  section: Model bez alarmów
  question: >-
    Oszustwem jest 1% transakcji. Skalibrowany model o AUC 0,85 nie daje żadnej prognozy powyżej
    0,5. Od czego zacząć, żeby wykrywał oszustwa?
  right:
    text: Od progu wynikającego z kosztów albo budżetu.
    why: >-
      Ranking i prognozy są dobre. Brak alarmów wynika z progu, który zakłada równe koszty
      pomyłek.
  wrong:
    - text: Od SMOTE, bo model widział za mało oszustw, żeby je rozpoznać.
      why: AUC pokazuje, że je rozpoznaje, a sztuczne punkty nie są nowymi danymi.
    - text: Od wyrównania klas w zbiorze testowym.
      why: Zmieni się ocena, a nie model, i będzie dotyczyć populacji, która nie istnieje.
    - text: Od ponownej kalibracji.
      why: Model jest już skalibrowany. Niskie prognozy zgadzają się z częstościami.

- id: korekta
  section: Powrót do prawdopodobieństw
  question: >-
    Klasa pozytywna ma częstość 10%. Regresja logistyczna wyuczona na klasach wyrównanych podaje prognozę 0,9.
    Ile wynosi ona po korekcie częstości?
  right:
    text: >-
      0,5
    why: Szansę 9 mnożymy przez 1/9 i dostajemy szansę 1, czyli prawdopodobieństwo 0,5.
  wrong:
    - text: >-
        0,18
      why: Przez iloraz częstości pomnożono tu prawdopodobieństwo, a korekta działa na szansach.
    - text: >-
        0,09
      why: Iloczyn prognozy i częstości nie przekroczyłby 0,1 nawet dla przypadku pewnego.
    - text: >-
        0,9
      why: Wyrównanie zawyża szanse dziewięciokrotnie, więc prognozy nie można brać dosłownie.

- id: wagi-klas
  section: Trzy sposoby wyrównywania klas
  question: >-
    Do regresji logistycznej dodano `class_weight="balanced"`, gdy klasa pozytywna stanowiła 3%
    danych. Która miara najpewniej prawie się nie zmieni?
  right:
    text: AUC
    why: Wagi dodają do logitów w przybliżeniu stałą, a to nie zmienia rankingu.
  wrong:
    - text: Log-loss
      why: Prognozy zostaną wielokrotnie zawyżone, więc log-loss wyraźnie wzrośnie.
    - text: Czułość przy progu 0,5
      why: Zawyżone prognozy znacznie częściej przekraczają próg, więc czułość wzrośnie.
    - text: Średnia prognoza
      why: Wzrośnie z około 3% do kilkudziesięciu procent.

- id: smote-przed-podzialem
  section: Wyrównanie przed podziałem danych
  question: >-
    Całą tabelę wyrównano metodą SMOTE, a potem las oceniono walidacją krzyżową. AUC wzrosło z
    0,72 do 0,98. Co jest najbardziej prawdopodobną przyczyną?
  right:
    text: Odłożone części zawierają sztuczne punkty.
    why: >-
      Sztuczne punkty leżą między prawdziwymi, więc las łatwo je rozpoznaje. SMOTE musi
      być krokiem potoku.
  wrong:
    - text: Las wreszcie nauczył się rzadkiej klasy.
      why: Na to wskazywałaby dopiero ocena na prawdziwych wierszach, których nie użyto w metodzie SMOTE.
    - text: AUC zawsze rośnie, gdy klasy w zbiorze testowym są równoliczne.
      why: AUC od samych proporcji klas nie zależy.
    - text: Użyto za mało części.
      why: Wyciek nastąpił przed podziałem, więc żadna liczba części go nie usunie.

- id: lift
  section: Gdy liczba alarmów jest ograniczona
  question: >-
    Wśród 2000 klientów 100 zrezygnuje z umowy. Dzwonimy do 200 z najwyższymi prognozami i jest
    wśród nich 40 rezygnujących. Ile wynosi lift?
  right:
    text: >-
      4
    why: Dzwoniąc do 10% klientów, znajdujemy 40% rezygnujących, czyli cztery razy więcej niż przy wyborze losowym.
  wrong:
    - text: >-
        0,4
      why: To czułość. Trzeba ją jeszcze podzielić przez odsetek sprawdzonych.
    - text: >-
        0,2
      why: To precyzja. Lift to czułość podzielona przez odsetek sprawdzonych.
    - text: >-
        8
      why: Czułość dzieli się przez odsetek sprawdzonych, a nie przez częstość klasy.

- id: koszty-dwa-razy
  section: Wyrównanie to przesunięty próg
  question: >-
    Przeoczenie kosztuje 9 razy więcej niż fałszywy alarm. Regresję logistyczną wyuczono z wagą 9 dla klasy
    pozytywnej, a do jej prognoz zastosowano próg 0,1. Jaki będzie skutek?
  right:
    text: Za dużo alarmów, bo koszty uwzględniono dwa razy.
    why: >-
      Waga i próg robią to samo, więc razem odpowiadają stosunkowi kosztów 81 do 1. Przy tej wadze właściwy
      jest próg 0,5.
  wrong:
    - text: Najtańsze decyzje, bo i waga, i próg zgadzają się z kosztami.
      why: Wzór na próg wymaga prognoz skalibrowanych, a waga je zawyżyła.
    - text: Za mało alarmów.
      why: Waga podnosi prognozy, a niski próg dodatkowo ułatwia alarm.
    - text: Te same decyzje co bez wag przy progu 0,5.
      why: Obie zmiany działają w tę samą stronę, więc się nie znoszą.

- id: wybiorcza-proba
  section: Kiedy korekta częstości jest dokładna
  question: >-
    ★ Do uczenia zachowano wszystkie oszustwa, a z uczciwych transakcji tylko te na wysokie kwoty.
    Czy korekta częstości przywróci prawdziwe ryzyko?
  right:
    text: >-
      Nie, bo zmienił się rozkład cech w klasie negatywnej.
    why: >-
      Korekta dodaje do logitów stałą, a tu zmieniła się także zależność od kwoty.
  wrong:
    - text: >-
        Tak, jeśli znamy obie częstości.
      why: >-
        Częstości wystarczają, gdy obserwacje z każdej klasy dobrano losowo.
    - text: >-
        Tak, jeśli danych jest bardzo dużo.
      why: >-
        Większa próba zmniejsza szum, ale nie usuwa skutków nielosowego doboru.
    - text: >-
        Nie, bo korekta dotyczy tylko wag klas.
      why: >-
        Dotyczy też losowego podpróbkowania, które zmienia wyłącznie częstość klasy.
