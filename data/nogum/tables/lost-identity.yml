title: {es: Identidad (mentes digitales), en: Identity (digital minds)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: Recuerdas algo que vivió otra persona.
        en: You remember something that another person lived.
  - roll: 2
    cells:
      - es: A ratos hablas como si fueras de otra tierra.
        en: At times you sound as if you came from elsewhere.
  - roll: 3
    cells:
      - es: Tus notas parecen escritas por un extraño.
        en: Your notes look as though a stranger wrote them.
  - roll: 4
    cells:
      - {es: Te giras cuando llaman a otro., en: You turn round when someone else is called.}
  - roll: 5
    cells:
      - es: Tus manos dominan un oficio que nadie te enseñó.
        en: Your hands know a trade that nobody taught you.
  - roll: 6
    cells:
      - es: Una persona te adora, y has olvidado vuestra historia.
        en: A person adores you, and you have forgotten your history.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
