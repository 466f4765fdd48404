ask.item: {es: "Añade un objeto al Bazar, con su precio ya calculado.", en: "Add an item to the Bazaar, with its price worked out."}
ask.item.name: {es: Nombre, en: Name}
ask.item.setting: {es: Ambientación, en: Setting}
ask.item.group: {es: Grupo dentro de la ambientación, en: Group within the setting}
ask.item.category:
  es: Categoría (las armaduras y los escudos son Defensa)
  en: Category (armour and shields are Defence)
ask.item.access: {es: "Acceso, de 0 (cotidiano) en adelante; un poder no tiene", en: "Access, from 0 (everyday) up; a power has none"}
ask.item.damage: {es: "Daño, si es un ataque sin Parca", en: "Damage, if it is an attack with no Reaper"}
ask.item.reaper: {es: "Nivel de Rejilla de su Parca, si la tiene", en: "The Grid level of its Reaper, if it has one"}
ask.item.dodge: {es: Esquiva que permite (por defecto total), en: The dodge that it allows (full by default)}
ask.item.soak: {es: Absorción que permite (por defecto total), en: The soak that it allows (full by default)}
ask.item.effect:
  es: Efecto, aparte de atacar, proteger o ser un hechizo
  en: An effect, apart from attacking, protecting or being a spell
ask.item.another-effect: {es: Otro efecto, en: Another effect}
ask.item.amount: {es: De cuánto es el bono, en: How large the bonus is}
ask.item.levels: {es: Cuántos niveles sube, en: How many levels it adds}
ask.item.for: {es: Para qué sirve el efecto, en: What the effect is for}
ask.item.effect-adjustment: {es: Ajuste del efecto, en: The effect's Adjustment}
ask.item.adjustment: {es: Ajuste del objeto entero, en: The whole item's Adjustment}
ask.item.free: {es: "Por qué no cuesta nada, si es el caso", en: "Why it costs nothing, if so"}
ask.item.notes: {es: Descripción, en: Description}
ask.item.protects: {es: "¿Protege de los ataques? (sí o no)", en: "Does it protect against attacks? (yes or no)"}
ask.item.fixed-soak:
  es: "Protección: cuánto daño quita sin tirar (absorción fija, de 0 a 9)"
  en: "Protection: the damage that it takes off with no roll (fixed soak, 0 to 9)"
ask.item.dodge-bonus:
  es: "Protección: cuánto suma a la tirada de esquiva (negativo si estorba)"
  en: "Protection: what it adds to the dodge roll (negative if it gets in the way)"
ask.item.soak-bonus:
  es: "Protección: cuánto suma a la tirada de absorción"
  en: "Protection: what it adds to the soak roll"
ask.item.full-soak:
  es: "Protección: ¿hace que toda arma cuente como Abs: Total? (sí o no)"
  en: "Protection: does it make any weapon count as Soak: Full? (yes or no)"
ask.item.protection-level:
  es: "Protección: nivel de Rejilla con el que lucha quien lo lleva, si se lo sube"
  en: "Protection: the Grid level at which its wearer fights, if it raises that"
ask.item.protection-bar:
  es: De qué clase de ataque protege (por defecto físico)
  en: The kind of attack that it protects against (physical by default)
ask.item.when:
  es: Cuándo protege, si no es siempre, como «contra balas»
  en: When it protects, if not always, such as “against bullets”
ask.item.spell:
  es: ¿Es un hechizo, que solo se usa con Arcano? (sí o no)
  en: Is it a spell, which takes Arcane to use? (yes or no)
nogum.new.spell: {es: Hechizo, en: Spell}
spelling.nogum.new.spell:
  es: Hechizos, Conjuro, Conjuros, Sortilegio, Encantamiento, Ritual, Magia
  en: Spells, Magic, Enchantment, Ritual
nogum.pays-for.spell: {es: Lanzar el hechizo, en: Casting the spell}
nogum.pays-for.protection: {es: Protección, en: Protection}
nogum.new.paid:
  es: "La protección y los hechizos se pagan con efectos. Se {count|ha añadido el que faltaba|han añadido los que faltaban}."
  en: "Protection and spells are paid for with effects. {count|The one that was missing has|Those that were missing have} been added."
nogum.new.no-protection:
  es: Es una defensa, pero no le has dado ninguna protección, así que en combate no hace nada.
  en: It is a defence, but you have given it no protection, so it does nothing in a fight.
nogum.new.counted:
  es: Los efectos que has dado cuentan como pago de la protección. Si eran para otra cosa, añade los de la protección al archivo.
  en: The effects that you gave count towards the protection. If they were for something else, add the protection's own to the file.

ask.case: {es: Añade el expediente de un personaje., en: Add a character's case file.}
ask.case.name: {es: Nombre, en: Name}
ask.case.concept: {es: "Concepto, en una línea", en: "Concept, in one line"}
ask.case.recipe: {es: Número de la receta, en: The recipe's number}
ask.case.card: {es: "Tarjeta de tono, si no es la de la receta", en: "Tone card, if not the recipe's"}
ask.case.arcane-at-table: {es: "¿Alguien de la mesa tiene Arcano? (sí o no)", en: "Does anyone at the table have Arcane? (yes or no)"}
ask.case.grid: {es: "Niveles de Rejilla, así: físico 2", en: "Grid levels, like this: physical 2"}
ask.case.skills: {es: "Dominios y Disciplinas, separados por comas", en: "Domains and Disciplines, separated by commas"}
ask.case.signature: {es: Disciplina en la que tiene una Firma, en: A Discipline in which they have a Signature}
ask.case.another-signature: {es: Disciplina de otra Firma, en: The Discipline of another Signature}
ask.case.signature-name: {es: Nombre de la Firma, en: The Signature's name}
ask.case.key: {es: Disciplina en la que tiene una Llave, en: A Discipline in which they have a Key}
ask.case.another-key: {es: Disciplina de otra Llave, en: The Discipline of another Key}
ask.case.key-levels: {es: Niveles que sube la Llave (por defecto uno), en: The levels that the Key adds (one by default)}
ask.case.key-adjustment: {es: Ajuste de la Llave, en: The Key's Adjustment}
ask.case.gear: {es: "Objetos del Bazar, separados por comas", en: "Items from the Bazaar, separated by commas"}
ask.case.effort: {es: Cuál de ellos consiguió con esfuerzo, en: Which of them was got with effort}

ask.recipe: {es: Añade la receta de un mundo., en: Add the recipe for a world.}
ask.recipe.name: {es: Nombre, en: Name}
ask.recipe.number: {es: Número (por defecto el siguiente), en: Number (the next one by default)}
ask.recipe.genre: {es: Género, en: Genre}
ask.recipe.world: {es: "El mundo, en una o dos frases", en: "The world, in a sentence or two"}
ask.recipe.ceiling:
  es: "Techo de cada Ámbito que haya en el mundo, así: físico 2, mental 1"
  en: "The ceiling of each Sphere that the world has, like this: physical 2, mental 1"
ask.recipe.card: {es: Tarjeta de tono, en: Tone card}
ask.recipe.zoom: {es: Zoom de la vida, en: Health zoom}
ask.recipe.modules: {es: "Módulos del Baúl, separados por comas", en: "Modules of the Rules Chest, separated by commas"}
ask.recipe.settings: {es: "Ambientaciones del Bazar, separadas por comas", en: "Bazaar settings, separated by commas"}

# A spreadsheet's headers, where they differ from the fields' names.
column.setting: {es: Ambientación, en: Setting}
column.effects: {es: Efecto, en: Effect}
column.signatures: {es: Firma, en: Signature}
# What people call those columns. `import` offers the header.
spelling.column.category: {es: "Tipo, Clase", en: "Type, Kind, Class"}
spelling.column.fixed_soak: {es: "Armadura, Defensa, Blindaje", en: "Armour, Armor, Defence, Defense"}
spelling.column.spell: {es: "Conjuro, Magia", en: Magic}
spelling.column.notes: {es: "Descripción, Texto", en: "Description, Text"}
spelling.column.price: {es: "Precio, Coste", en: "Price, Cost"}

# A row's fixes name its columns, where a file's show lines.
import.unpaid-protection.fix:
  es: Rebájala, o págala en las columnas de «Efecto». Cada punto pide un Bono de 1; un nivel, una Rejilla; la absorción total, un Permiso.
  en: Lower it, or pay for it in the “Effect” columns. Each point takes a Bonus of 1; a level, a Grid; full soak, a Permit.
import.unpaid-spell.fix:
  es: "Pon Permiso en «Efecto 1: tipo», o en el primer efecto que quede libre."
  en: "Put Permit in “Effect 1: kind”, or in the first effect that is free."
import.damage-or-reaper.fix:
  es: Rellena «Daño» o «Parca», pero no las dos. Si el objeto no ataca, vacía también «Esquiva» y «Absorción».
  en: Fill in “Damage” or “Reaper”, but not both. If the item does not attack, empty “Dodge” and “Soak” too.
import.field-of-other-kind.fix: {es: "Vacía la celda, o cambia el tipo del efecto.", en: "Empty the cell, or change the effect's kind."}
import.covers-nothing.fix:
  es: Vacía la celda, o rellena «Daño» o «Parca».
  en: Empty the cell, or fill in “Damage” or “Reaper”.
import.odd-price.fix:
  es: Repasa la fila. Si es a propósito, pon `{excuse}` en la columna «A propósito».
  en: Go over the row. If you mean it, put `{excuse}` in the column “Intended”.
