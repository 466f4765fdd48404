title:
  es: Las categorías del Bazar
  en: The Bazaar’s categories
columns:
  - {es: Categoría, en: Category}
  - {es: Cómo se reconoce, en: How to spot it}
  - {es: Qué suele pedir, en: What it usually takes}
rows:
  - cells:
      - es: Arma
        en: Weapon
      - es: Lleva Daño, Esq y Abs. Si supera a su portador, es una Parca.
        en: It has Damage, Dodge and Soak. If it outranks its bearer, it is a Reaper.
      - es: Acceso. Llaves si es una Parca o anula una defensa; puntos si la dificulta o mejora el ataque.
        en: Access. Keys if it is a Reaper or cancels a defence; points if it hinders one or improves the attack.
  - cells:
      - es: Defensa
        en: Defence
      - es: Resta daño, mejora tu tirada o cambia una etiqueta del ataque.
        en: It subtracts damage, improves your roll or changes one of the attack’s tags.
      - es: Acceso y puntos. Llaves si detiene algo que a tu nivel sería imparable.
        en: Access and points. Keys if it stops what your level otherwise could not.
  - cells:
      - es: Vehículo
        en: Vehicle
      - es: Su nivel de Rejilla no pasa al piloto, salvo con Sincronización (§3.8).
        en: Its Grid level does not pass to the pilot, except by Synchronisation (§3.8).
      - es: Acceso y Llaves.
        en: Access and Keys.
  - cells:
      - es: Artefacto
        en: Artefact
      - es: Da permisos o bonos.
        en: It grants permits or bonuses.
      - es: Los tres [cerrojos](term:locks), según su efecto.
        en: The three [locks](term:locks), according to its effect.
  - cells:
      - es: Útil
        en: Tool
      - es: No encaja en las otras cuatro.
        en: It fits none of the other four.
      - es: Solo Acceso.
        en: Access alone.
