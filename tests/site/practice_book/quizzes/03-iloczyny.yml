- question: Czy `</script>` to liczba?
  right: {text: Nie., why: To znacznik.}
  wrong: [{text: Tak., why: Nie ma cyfr.}]
