# The cast's page. It also has the combat tool's phrases.
nogum.cast-page: {es: El reparto, en: The cast}
nogum.cast-page.summary:
  es: Crea un rival en tres toques, y mira qué le espera a cada protagonista que se cruce con él.
  en: Make a foe in three taps, and see what awaits each hero who meets it.
nogum.cast-page.more:
  es: Las fichas rápidas se explican en §7.4, y el decorado en §7.5. El reparto se guarda en este navegador, con la campaña en uso.
  en: §7.4 explains quick sheets, and §7.5 scenery. The cast is kept in this browser, with the campaign in use.

nogum.encounter.style: {es: Tirada de Estilo, en: A Style roll}
nogum.encounter.fight: {es: Combate de verdad, en: A real fight}
nogum.encounter.no-roll: {es: Sin tirada, en: No roll}

nogum.cast.level: {es: Nivel de Rejilla, en: Grid level}
nogum.cast.sphere: {es: Su Ámbito bueno, en: Its good Sphere}
nogum.cast.optional-name: {es: "Nombre, si quieres", en: "Name, if you like"}
nogum.cast.add-foe: {es: Crear el rival, en: Make the foe}
nogum.cast.add-scenery: {es: Decorado, en: Scenery}
nogum.cast.add-nemesis: {es: Némesis, en: A nemesis}
nogum.cast.take: {es: O toma uno ya hecho, en: Or take one ready made}
nogum.cast.loose: {es: Del reparto sin campaña, en: From the cast with no campaign}
nogum.cast.foe-name: {es: Enemigo, en: Foe}
nogum.cast.scenery-name: {es: Figurantes, en: Extras}
nogum.cast.nemesis-name: {es: Némesis, en: Nemesis}
nogum.cast.added: {es: "En el reparto: {name}.", en: "In the cast: {name}."}
nogum.cast.removed: {es: "Fuera del reparto: {name}.", en: "Removed from the cast: {name}."}
nogum.cast.empty: {es: Aún no hay nadie en el reparto., en: Nobody is in the cast yet.}
nogum.cast.heroes: {es: Frente a, en: Against}
nogum.cast.anyone: {es: "Alguien corriente: nivel 1 y +0", en: "Anyone: level 1 and +0"}
nogum.cast.anyone-name: {es: Alguien corriente, en: Anyone}
nogum.cast.quick: {es: "Nivel {level} · {sphere} {bonus:+} · {boxes} casillas", en: "Level {level} · {sphere} {bonus:+} · {boxes} boxes"}
nogum.cast.is-scenery: {es: "Decorado: siempre un nivel por debajo", en: "Scenery: always one level below"}
nogum.cast.is-nemesis: {es: "Némesis: ficha completa", en: "A nemesis: full sheet"}
nogum.cast.lost-sheet: {es: Su ficha ya no está en este navegador., en: Its sheet is no longer in this browser.}
nogum.cast.edit: {es: Cambiar, en: Change}
nogum.cast.motive: {es: Qué quiere, en: What it wants}
nogum.cast.armour: {es: Protección, en: Protection}
nogum.cast.no-armour: {es: Ninguna, en: None}
nogum.cast.conflict: {es: Tipo de conflicto, en: Kind of conflict}
nogum.cast.open-sheet: {es: Abrir la ficha, en: Open the sheet}
nogum.cast.to-fight: {es: Al combate, en: To the fight}
nogum.cast.blows:
  es: "Sus golpes hacen daño el {harms} de las veces; los del rival, el {harmed}."
  en: "The hero's blow does harm {harms} of the time; the foe's, {harmed}."
nogum.cast.wins: {es: "A solas, gana el {wins} de las veces.", en: "Alone, the hero wins {wins} of the time."}
nogum.cast.beyond: {es: "Sin una Llave no puede tocarlo.", en: "Without a Key, the hero cannot touch it."}
nogum.cast.harmed: {es: "Los golpes del rival le hacen daño el {harmed} de las veces.", en: "The foe's blow does harm {harmed} of the time."}
nogum.cast.method:
  es: Las probabilidades son exactas, con la tarjeta {card}. Cada cual usa su mejor arma y su mejor defensa, y las heridas cuentan.
  en: The odds are exact, on the {card} card. Each uses their best weapon and their safer defence, and wounds count.
nogum.cast.unreadable-cast:
  es: El reparto guardado no se puede leer, y no se tocará. Si es de una versión más reciente, recarga con conexión.
  en: The saved cast cannot be read, and will be left as it is. If it is from a newer version, reload while online.
nogum.cast.unsaved:
  es: El navegador no deja guardar el reparto. Puedes seguir, pero el cambio se perderá al recargar.
  en: The browser will not store the cast. You can carry on, but a reload will lose the change.
