title: {es: Las categorías del Bazar, en: The Bazaar’s categories}
columns:
  - {es: Categoría, en: Category}
  - {es: La define, en: Defined by}
  - {es: Suele pagar, en: Usually pays}
rows:
  - cells:
      - {es: Arma, en: Weapon}
      - es: Sus etiquetas, y la Parca si llega más arriba que tú
        en: Its tags, and the Reaper if it reaches higher than you do
      - es: Acceso; puntos por afinar tu ataque o estorbar la defensa; Llaves por anularla o por la Parca
        en: Access; points to sharpen your attack or hinder a defence; Keys to cancel one, or for the Reaper
  - cells:
      - {es: Defensa, en: Defence}
      - es: Lo que suma a tu tirada, lo que absorbe siempre o la etiqueta que le cambia al ataque
        en: What it adds to your roll, what it always soaks, or the tag that it alters on an attack
      - es: Acceso y puntos; Llaves cuando para lo que sería imparable a tu nivel
        en: Access and points; Keys when it stops what your level could not
  - cells:
      - {es: Vehículo, en: Vehicle}
      - es: Su propio nivel, que solo pasa a ser tuyo si te sincronizas (§3.8)
        en: Its own level, which becomes yours only if you synchronise (§3.8)
      - {es: Acceso y Llaves, en: Access and Keys}
  - cells:
      - {es: Artefacto, en: Artefact}
      - {es: Los permisos y bonos que concede, en: The permits and bonuses that it grants}
      - {es: Cualquiera de los tres cerrojos, en: Any of the three locks}
  - cells:
      - {es: Útil, en: Tool}
      - es: "No encajar en las otras: cuerdas, mapas, botiquines"
        en: "Fitting none of the others: ropes, maps, first-aid kits"
      - {es: Solo Acceso, en: Access alone}
