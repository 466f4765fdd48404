title:
  es: Llaves que da la historia
  en: Keys that the story gives
columns:
  - {es: Ámbito, en: Sphere}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - es: Físico
        en: Physical
      - es: Un ariete; un alud a punto de caer; toda una aldea tirando de la misma soga.
        en: A battering ram; an avalanche about to fall; a whole village hauling on one rope.
  - cells:
      - Mental
      - es: Saber qué dato falso da por cierto tu rival; conocer la apertura con que siempre juega.
        en: Knowing which falsehood your rival takes for fact; knowing the opening that they always play.
  - cells:
      - Social
      - es: Los pagarés de la duquesa, que ahora son tuyos; el respaldo de todos los gremios.
        en: The duchess’s IOUs, which you now hold; the backing of every guild.
  - cells:
      - es: Técnico
        en: Technical
      - es: Una trampilla de mantenimiento olvidada; piezas hechas a medida; un astillero prestado.
        en: A forgotten service hatch; parts made to measure; the loan of a shipyard.
  - cells:
      - es: Arcano
        en: Arcane
      - es: La rima que ata al espíritu; un clavo de su ataúd; el favor de un río.
        en: The rhyme that binds the spirit; a nail from its coffin; a river’s favour.
