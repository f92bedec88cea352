# A hundred questions as students would type them, each with the places that answer it. A language
# model wrote the questions without sight of the book, and another labelled them before it saw any
# hit. A place is "page: heading" or a whole page. A chapter goes by its number, and "*" is any page.
# An empty list marks a question that the book doesn't answer. Never copy these into the chapters.
co to jest klasyfikacja probabilistyczna:
  - "01: Od etykiety do prawdopodobieństwa"
  - "01: Co znaczy prognoza"
  - "index: Klasyfikacja probabilistyczna"
jak dostać prawdopodobieństwo z klasyfikatora:
  - "01: Które kwiaty sprawdzić"
czym się różni predict od predict_proba:
  - "01: Które kwiaty sprawdzić"
  - "01: Od prognozy do decyzji"
predict_proba dwie kolumny która to która:
  - "01: Pułapka: kolejność kolumn"
  - "01: Skąd model bierze prognozy"
co znaczy że model daje 0.7:
  - "01: Co znaczy prognoza"
  - "06: Co ma znaczyć „70%”"
po co prawdopodobienstwo skoro mam klase:
  - "01: Od etykiety do prawdopodobieństwa"
  - "01: Które kwiaty sprawdzić"
decision_function a prawdopodobieństwo:
  - "01: Skąd model bierze prognozy"
prawdopodobieństow warunkowe przypomnienie:
  - "A: Prawdopodobieństwo warunkowe i wzór Bayesa"
twierdzenie bayesa przykład z testem na chorobę:
  - "A: Prawdopodobieństwo warunkowe i wzór Bayesa"
po co dzielić dane na treningowe i testowe:
  - "01: Które kwiaty sprawdzić"
co to jest log-loss:
  - "02: Strata jednej prognozy"
  - "02: Log-loss i entropia krzyżowa"
jak policzyc log loss recznie:
  - "02: Strata jednej prognozy"
jaki log loss jest dobry:
  - "02: Dużo czy mało?"
  - "02: Mały log-loss nie musi oznaczać dobrego modelu"
dlaczego w funkcji straty jest logarytm:
  - "02: Dlaczego akurat logarytm"
czy cross entropy to to samo co log loss:
  - "02: ★ Entropia krzyżowa jako długość kodu"
entorpia krzyżowa:
  - "02: ★ Entropia krzyżowa jako długość kodu"
  - "02: Log-loss i entropia krzyżowa"
log_loss wychodzi inf:
  - "02: Zero daje nieskończoną stratę"
metoda największej wiarygodności:
  - "A: Wiarygodność"
  - "02: ★ Log-loss a wiarygodność"
jak działa regresja logistyczna:
  - "01: Skąd model bierze prognozy"
  - "B: Regresja logistyczna i wybór modelu"
  - "B: Jak powstają współczynniki"
regresja logistczna wzór:
  - "01: Skąd model bierze prognozy"
  - "B: Jak powstają współczynniki"
sigmoida:
  - "01: Skąd model bierze prognozy"
co to jest logit:
  - "01: Skąd model bierze prognozy"
jak interpretować współczynniki regresji logistycznej:
  - "B: Co znaczą współczynniki"
iloraz szans:
  - "B: Co znaczą współczynniki"
czemu nie regresja liniowa do klasyfikacji: []
LogisticRegression parametr C:
  - "B: Regularyzacja"
czy trzeba skalowac cechy:
  - "B: Dlaczego skalujemy cechy"
softmax dla wielu klas:
  - "01: ★ Wiele klas: softmax"
macierz pomyłek:
  - "03: Macierz pomyłek"
jak czytac macierz pomylek:
  - "03: Macierz pomyłek"
maciez pomyłek przykład:
  - "03: Macierz pomyłek"
confusion_matrix co jest w wierszach a co w kolumnach:
  - "03: Macierz pomyłek"
false positive a false negative:
  - "03: Macierz pomyłek"
czułość i swoistość:
  - "03: Macierz pomyłek"
czym się różni precyzja od czułości:
  - "03: Macierz pomyłek"
precission i recall wzory:
  - "03: Macierz pomyłek"
dlaczego accuracy nie wystarcza:
  - "02: Log-loss i entropia krzyżowa"
  - "03: Titanic: od surowych danych do decyzji"
  - "03: Drzewo, które uczy się na pamięć"
  - "01: ★ Najmniej pomyłek to nie najniższy koszt"
f1 score co to:
  - "03: Macierz pomyłek"
krzywa ROC:
  - "04: Krzywa krok po kroku"
  - "04: Krzywa ROC i AUC"
jak narysować krzywą roc krok po kroku:
  - "04: Krzywa krok po kroku"
co oznacza AUC:
  - "04: Pole, które liczy pary"
auc ponizej 0.5:
  - "04: Pułapki"
roc_auc_score podać klasy czy prawdopodobieństwa:
  - "04: Pułapki"
krzwya precision recall:
  - "05: Od rankingu do krzywej"
  - "05: Krzywa precyzji i czułości"
kiedy ROC a kiedy PR:
  - "05: Pożyczki z Lending Club"
  - "05: Krzywa precyzji i czułości"
average precision:
  - "05: Od rankingu do krzywej"
co to jest kalibracja modelu:
  - "06: Co ma znaczyć „70%”"
  - "06: Kalibracja prawdopodobieństw"
jak sprawdzic czy model jest skalibrowany:
  - "06: Co ma znaczyć „70%”"
  - "08: Jak mierzyć kalibrację"
  - "08: Ile daje sam przypadek"
  - "15: Krok 5. Sprawdź kalibrację"
kalibarcja:
  - "06: Co ma znaczyć „70%”"
  - "06: Kalibracja prawdopodobieństw"
jak czytać reliability diagram:
  - "06: Co ma znaczyć „70%”"
calibration_curve ile binów:
  - "08: ECE zależy od przedziałów i od liczby danych"
  - "08: Trzy modele kredytowe"
wysokie AUC a złe prawdopodobieństwa:
  - "04: Pułapki"
  - "06: Co ma znaczyć „70%”"
skalowanie Platta czy regresja izotoniczna:
  - "09: Dwa kalibratory"
  - "09: Ile danych potrzebuje kalibrator"
regresja izotniczna:
  - "09: Dwa kalibratory"
  - "07: Gdy prognozy się nie powtarzają"
jak użyć CalibratedClassifierCV:
  - "06: Potem, jeśli trzeba, kalibruj"
na jakim zbiorze kalibrować:
  - "06: Potem, jeśli trzeba, kalibruj"
  - "09: Kalibracja na wierszach treningowych"
ECE:
  - "08: Wielkość wady: ECE"
brier score wzor:
  - "07: Trzy sposoby liczenia błędu"
Brier czy log loss co lepsze:
  - "07: Dwie właściwe reguły mogą się nie zgadzać"
co to jest właściwa reguła punktacji:
  - "07: Kiedy opłaca się mówić prawdę"
przedział ufności dla AUC:
  - "10: Bootstrap: przedział bez wzoru"
boostrap jak zrobić:
  - "10: Bootstrap: przedział bez wzoru"
skąd wiem że jeden model jest naprawdę lepszy od drugiego:
  - "10: Dwa modele porównuj na tych samych wierszach"
walidacja krzyzowa:
  - "B: Wybór modelu"
  - "06: Najpierw dostrój model"
jak wybrać próg decyzyjny:
  - "11: Próg ze wzoru"
  - "11: Wzór wymaga kalibracji"
czy próg zawsze musi być 0,5:
  - "11: Próg ze wzoru"
  - "11: Ile kosztuje domyślny próg"
  - "01: Od prognozy do decyzji"
jak zmienic threshold w sklearn:
  - "11: Wzór wymaga kalibracji"
jak policzyć próg z macierzy kosztów:
  - "11: Próg ze wzoru"
co zrobić gdy mam tylko 1% pozytywnych:
  - "12: Rzadkie klasy"
  - "12: Model bez alarmów"
  - "12: Wyrównanie to przesunięty próg"
niezbalansowne klasy:
  - "12: Rzadkie klasy"
  - "12: Model bez alarmów"
  - "12: Trzy sposoby wyrównywania klas"
czy SMOTE psuje prawdopodobieństwa:
  - "12: Trzy sposoby wyrównywania klas"
  - "12: Wyrównanie to przesunięty próg"
class_weight balanced kiedy używać:
  - "12: Trzy sposoby wyrównywania klas"
  - "12: Wyrównanie to przesunięty próg"
conformal prediction o co chodzi:
  - "13: Zbiory predykcyjne"
  - "13: Zbiór zamiast jednej klasy"
  - "13: Gwarancja z jednego sortowania"
predykcja konformalan pokrycie:
  - "13: Zbiór zamiast jednej klasy"
  - "13: Gwarancja z jednego sortowania"
  - "13: Gwarancja dotyczy średniej"
dlaczego zbiór predykcji jest pusty:
  - "13: Rozmiar zbiorów i zbiory puste"
model działa gorzej dla jednej grupy:
  - "14: Dobrze ogółem, źle w grupie"
  - "14: Kalibracja nie zapewnia równych błędów"
fairness:
  - "14: Kalibracja nie zapewnia równych błędów"
  - "14: ★ Czego nie da się mieć naraz"
co to jest dryf danych:
  - "14: Trzy rodzaje dryfu"
jak działa gradient boosting:
  - "17"
czy xgboost trzeba kalibrowac:
  - "17"
dlaczego sieć neuronowa jest zbyt pewna siebie:
  - "18"
temperature scaling:
  - "09: Wiele klas: skalowanie temperaturą"
  - "18"
jak wyciągnąć prawdopodobieństwo z LLM:
  - "19"
czy można ufać pewności modelu językowego:
  - "19"
jak monitorowac model na produkcji bez etykiet:
  - "14: ★ Ocena po dryfie cech"
  - "14: ★ Nowa częstość bez etykiet"
  - "14: Alarm i naprawa"
  - "20"
PSI:
  - "21"
scoring kredytowy jak liczyć PD:
  - "21"
gini a auc:
  - "04: ★ Gini, Youden i KS"
jak ocenić model kliniczny:
  - "22"
krzywa decyzyjna net benefit:
  - "11: Gdy kosztów nie znamy: krzywa decyzyjna"
jak zainstalować pakiety do notebooków:
  - "instalacja: Trzy kroki"
  - "instalacja: Własne środowisko"
jak uruchomic notatnik jupyter:
  - "instalacja: Trzy kroki"
instalcja na windows:
  - "instalacja: Trzy kroki"
  - "instalacja: Instalacja i uruchomienie"
jaka wersja pythona:
  - "instalacja: Trzy kroki"
"ModuleNotFoundError: No module named 'sklearn'":
  - "instalacja: Gdy coś nie działa"
czy da się odpalić w colabie:
  - "instalacja: Bez instalacji"
co będzie na egzaminie:
  - "egzamin"
  - "egzamin: Wybór zadań"
  - "plany: Zaliczenie"
karty pracy odpowiedzi: []
zadania z rozwiazaniami:
  - "index: Jak czytać"
  - "*: Ćwiczenia"
od czego zacząć i ile matmy trzeba umieć:
  - "index: Dla kogo"
  - "index: Jak czytać"
  - "A: Powtórka z prawdopodobieństwa i statystyki"
