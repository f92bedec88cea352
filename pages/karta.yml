# Dane karty przedmiotu. Korzystają z nich strona karta.md i polecenie „card”.
english_titles:
  Klasyfikacja probabilistyczna: Probabilistic Classification
semester_ends_with: 15  # karta całej książki opisuje rozdziały do tego numeru
project_chapter: 15
refresher: A-powtorka.md

minutes:
  # na każdy rozdział
  class: 90
  reading: 80
  exercises: 50
  worksheet: 80  # gdy wstęp arkusza nie mówi „zajmuje około … minut”
  revision: 30
  # raz
  refresher: 90
  project: 870
  exam: 90

# Do karty trafiają te pozycje z references.bib, które cytuje któryś z jej rozdziałów.
reading: [
  angelopoulos2023, elkan2001, fawcett2006, gneiting2007, guo2017, hastie2009, siddiqi2006,
  silvafilho2023, steyerberg2019, vancalster2019,
]

# Pole „project” podaje kryterium oceny projektu, które sprawdza dany efekt.
knowledge:
  - code: W1
    chapters: [1, 3]
    text: różnicę między wynikiem modelu, prawdopodobieństwem i decyzją
  - code: W2
    chapters: [2, 3, 4, 5]
    text: definicje i ograniczenia log-lossu oraz miar jakości decyzji i rankingu
  - code: W3
    chapters: [6, 7, 8, 9]
    text: pojęcie kalibracji, właściwe reguły punktacji oraz metody pomiaru i poprawy kalibracji
  - code: W4
    chapters: [10, 13]
    text: źródła niepewności oceny oraz założenia przedziałów ufności i zbiorów predykcyjnych
  - code: W5
    chapters: [11, 12, 14]
    text: wpływ kosztów pomyłek, częstości klasy i dryfu na decyzje oraz sprzeczność między kryteriami równego traktowania
  - code: MW1
    chapters: [16]
    text: związek reguł punktacji, krzywej ROC i kalibracji z kosztami decyzji
  - code: MW2
    chapters: [17, 18, 19]
    text: przyczyny złej kalibracji zespołów drzew, sieci i modeli językowych
  - code: MW3
    chapters: [20, 21, 22]
    text: wpływ zależności obserwacji, doboru próby i cenzurowania na ocenę modelu
  - code: MW4
    chapters: [23, 25]
    text: założenia gwarancji z ufnością i przedziału dla jednej prognozy oraz granice ich stosowania
  - code: MW5
    chapters: [24]
    text: różnice między prognozami wielu klas, klas uporządkowanych i wielu etykiet

skills:
  - code: U1
    chapters: [1, 3]
    text: zbudować potok bez wycieku danych i odczytać z niego prognozy
    project: dane i podział
  - code: U2
    chapters: [2, 3, 4, 5]
    text: policzyć miary jakości i zinterpretować je na tle modelu odniesienia
    project: prognozy
  - code: U3
    chapters: [6, 7, 8, 9]
    text: rozpoznać wadę kalibracji, dobrać kalibrator i sprawdzić skutek
    project: prognozy
  - code: U4
    chapters: [10]
    text: podać wynik z przedziałem ufności i porównać modele na tych samych obserwacjach
    project: niepewność
  - code: U5
    chapters: [11, 12]
    text: dobrać próg do kosztów albo budżetu, także przy rzadkiej klasie
    project: decyzja
  - code: U6
    chapters: [13]
    text: zbudować zbiory predykcyjne i zmierzyć ich pokrycie
  - code: U7
    chapters: [14, 15]
    text: zaplanować i przeprowadzić pełną ocenę modelu, także w grupach i w czasie
    project: plan, grupy i czas
  - code: MU1
    chapters: [17, 18, 19]
    text: dostroić i skalibrować zespół drzew, sieć i model językowy oraz sprawdzić je po zmianie populacji
  - code: MU2
    chapters: [20]
    text: ocenić model w czasie i zmierzyć fałszywe alarmy monitora
  - code: MU3
    chapters: [21, 22]
    text: przeprowadzić walidację modelu kredytowego i klinicznego
  - code: MU4
    chapters: [23]
    text: wyznaczyć próg z gwarancją czułości, precyzji albo trafności i podać koszt tej gwarancji
  - code: MU5
    chapters: [24]
    text: skalibrować i ocenić prognozy wielu klas, klas uporządkowanych i wielu etykiet
  - code: MU6
    chapters: [25]
    text: zmierzyć niepewność jednej prognozy i ocenić, czy ma ona wpływ na decyzję

attitudes:
  - code: K1
    chapters: [6, 10, 12]
    text: krytycznej oceny własnych i cudzych wyników
  - code: K2
    chapters: [11, 14]
    text: uwzględniania skutków pomyłek modelu dla ludzi, których dotyczą decyzje
    project: grupy i czas
  - code: K3
    chapters: [13, 15]
    text: uczciwego przedstawiania wniosków i ich ograniczeń osobom spoza dziedziny
    project: wniosek
  - code: MK1
    chapters: [21, 22]
    text: napisania niezależnej opinii, która nazywa założenia i to, czego nie sprawdzono
  - code: MK2
    chapters: [23, 25]
    text: składania tylko takich obietnic dotyczących modelu, które mają pokrycie w danych
