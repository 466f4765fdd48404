name: {es: Dentista de vapor, en: Steam dentist}
motive:
  es: Explotar el filón de oro que el pueblo lleva en la boca.
  en: To mine the seam of gold in the townsfolk’s mouths.
level: 2
sphere: technical
setting: weird-west
weapon: steam-powered-mechanical-arm
own_armour:
  name: {es: Peto de latón, en: Brass bib}
  protection: {fixed_soak: 1}
notes:
  es: >-
    Este autómata convierte cualquier cantina en consulta, con correas en las sillas.
    [Llave de un momento](term:borrowed-key): échale melaza en la caldera y, mientras renquee, lo
    igualas para atacar, esquivar y desmontarlo.
  en: >-
    This automaton refits any saloon as a surgery, with straps on the chairs.
    [Momentary Key](term:borrowed-key): pour molasses into its boiler. While it splutters, you are
    its equal when attacking, dodging or dismantling it.
