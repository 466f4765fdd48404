name: {es: Angustia, en: Anguish}
place: {optimism: low, chaos: low}
reading: lower
tn: 6
fumble: 1
critical: 10
doubles: true
mood:
  es: Un mundo hostil y metódico, que rara vez sorprende.
  en: A hostile, methodical world that seldom surprises.
advice:
  es: >-
    Para tramos cortos de desgaste. Antes de cada tirada, decide qué se pierde con un fallo: habrá
    muchos, y apenas pifias o críticos que den variedad. Un buen bono se nota muchísimo.
  en: >-
    For short spells of attrition. Before each roll, decide what is lost on a failure: there
    will be many, with hardly a fumble or critical to liven them up. A good bonus counts for a great
    deal.
