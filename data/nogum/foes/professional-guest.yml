name: {es: Invitado profesional, en: Professional guest}
motive:
  es: No pagar una cena en toda la temporada.
  en: To get through the season without paying for a dinner.
sphere: social
setting: social-duel
weapon: innocent-question
notes:
  es: >-
    Divierte a la anfitriona a costa del recién llegado, y espera para preguntar a que tengas la
    boca llena. Se pasa al bando de quien tenga mejor cocinero.
  en: >-
    Amuses the hostess at the newcomer’s expense, saving each question until your mouth is full. He
    will defect to anyone with a better cook.
