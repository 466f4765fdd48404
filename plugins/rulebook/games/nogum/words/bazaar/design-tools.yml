# What the workshop and the card designer share.
nogum.draft.start: {es: Partir de, en: Start from}
nogum.draft.load: {es: Cargar, en: Load}
nogum.draft.see: {es: Ver, en: Show}
nogum.draft.less: {es: "{name}: restar 1", en: "{name}: 1 less"}
nogum.draft.more: {es: "{name}: sumar 1", en: "{name}: 1 more"}
nogum.draft.with-findings:
  es: "{verdict} · {count} {count|cosa|cosas} por revisar"
  en: "{verdict} · {count} {count|thing|things} to check"
nogum.draft.error: {es: "Error:", en: "Error:"}
nogum.draft.warning: {es: "Aviso:", en: "Warning:"}
nogum.draft.sound: {es: No hay nada que corregir., en: There is nothing to mend.}
nogum.draft.go: {es: Ir al campo, en: Go to the field}
nogum.draft.excuse: {es: Es a propósito, en: I mean it}
nogum.draft.file: {es: El archivo, en: The file}
nogum.draft.unnamed:
  es: El archivo aparecerá aquí en cuanto tenga un nombre válido.
  en: The file appears here as soon as it has a valid name.
nogum.draft.goes: {es: "Su sitio en el libro es `{file}`.", en: "In the book, it goes at `{file}`."}
nogum.draft.replaces:
  es: "Sustituye a `{file}`. Para crear un objeto nuevo, cámbiale el nombre."
  en: "It replaces `{file}`. To make a new item instead, change its name."
nogum.draft.copy: {es: Copiar, en: Copy}
nogum.draft.download: {es: Descargar, en: Download}
nogum.draft.copied: {es: Archivo copiado., en: The file is copied.}
nogum.draft.selected:
  es: El navegador no deja copiar desde aquí. El texto ya está seleccionado para que lo copies tú.
  en: The browser will not copy from here. The text is selected, ready for you to copy.
nogum.draft.github: {es: Proponer en GitHub, en: Propose it on GitHub}
nogum.draft.github.fork:
  es: "Entra con tu cuenta, que es gratuita. Si GitHub te ofrece hacer un «fork», acepta: es tu copia del libro."
  en: "Sign in; an account is free. If GitHub offers to “fork” the book, accept: that is your own copy."
nogum.draft.github.commit:
  es: Verás el archivo ya escrito. Pulsa «Commit changes» y luego «Propose changes».
  en: The file is already filled in. Press “Commit changes”, then “Propose changes”.
nogum.draft.github.paste:
  es: El archivo no cabe en un enlace, así que cópialo aquí y pégalo allí. Pulsa «Commit changes» y luego «Propose changes».
  en: The file is too long for a link, so copy it here and paste it there. Press “Commit changes”, then “Propose changes”.
nogum.draft.github.replace:
  es: Copia el archivo aquí y pégalo allí en lugar del antiguo. Pulsa «Commit changes» y luego «Propose changes».
  en: Copy the file here, and paste it there over the old one. Press “Commit changes”, then “Propose changes”.
nogum.draft.github.propose:
  es: Pulsa «Create pull request». Tu propuesta se comprueba sola, y el libro no cambia hasta que alguien la acepta.
  en: Press “Create pull request”. Your proposal is checked automatically, and the book changes only when someone accepts it.

nogum.workshop-page: {es: Taller de objetos, en: Item workshop}
nogum.workshop-page.summary:
  es: Describe un objeto, mira de dónde sale su precio y llévate el archivo listo para el Bazar.
  en: Describe an item, watch its price add up, and take away a file that is ready for the Bazaar.
nogum.workshop-page.more:
  es: "Las reglas están en §5.4 y §5.5, y las tarifas, en [](page:pricing)."
  en: "The rules are in §5.4 and §5.5, and the rates in [](page:pricing)."
nogum.workshop-page.try: {es: Pon precio a un objeto tuyo, en: Price an item of your own}
nogum.workshop-page.open: {es: Abrir en el taller, en: Open in the workshop}
nogum.workshop.blank: {es: Un objeto en blanco, en: A blank item}
nogum.workshop.unknown:
  es: "En el Bazar no hay ningún objeto «{id}», así que empiezas con uno en blanco."
  en: "The Bazaar has no item “{id}”, so you start with a blank one."
nogum.workshop.waiting: {es: El precio sale a medida que lo describes., en: The price appears as you describe it.}
nogum.workshop.ready: {es: "{verdict} · listo", en: "{verdict} · ready"}
nogum.workshop.no-price: {es: Sin precio, en: No price yet}
nogum.workshop.cannot-price: {es: Corrige lo de abajo para ver el precio., en: Mend what is listed below to see the price.}
nogum.workshop.exception:
  es: El precio del autor se mantiene mientras este sea el mismo objeto y la cuenta dé lo mismo.
  en: The author's price is kept for as long as this is the same item and the tally comes to the same.
nogum.workshop.outputs: {es: Precio y objetos parecidos, en: Price and similar items}
nogum.workshop.similar: {es: Lo más parecido del Bazar, en: The closest in the Bazaar}
nogum.workshop.tag: {es: "{name}", en: "{name}"}
nogum.workshop.tag.sized: {es: "{name} {size:+}", en: "{name} {size:+}"}
nogum.workshop.what: {es: Qué es, en: What it is}
nogum.workshop.no-group: {es: Ninguno, en: None}
nogum.workshop.no-attack: {es: No ataca, en: No attack}
nogum.workshop.reaper-level: {es: Nivel de la Parca, en: The Reaper's level}
nogum.workshop.attack-more: {es: Barra y notas de las etiquetas, en: Bar and notes on the tags}
nogum.workshop.add: {es: "Añadir efecto: {name}", en: "Add an effect: {name}"}
nogum.workshop.effect: {es: "Efecto {number}: {name}", en: "Effect {number}: {name}"}
nogum.workshop.remove: {es: Quitar este efecto, en: Remove this effect}
nogum.workshop.for: {es: Para qué sirve, en: What it is for}
nogum.workshop.count: {es: Disciplinas, en: Disciplines}
nogum.workshop.sheet-points: {es: Puntos de su ficha, en: Points on its sheet}
nogum.workshop.sheet-keys: {es: Llaves de su ficha, en: Keys on its sheet}
nogum.workshop.covers: {es: Etiquetas que ya paga este efecto, en: Tags that this effect pays for}
nogum.workshop.effect-adjustment: {es: Ajuste de este efecto, en: This effect's Adjustment}
nogum.workshop.protects: {es: Protege a quien lo lleva, en: It protects its wearer}
nogum.workshop.protection-about:
  es: Esto es lo que aplica la herramienta de combate. Hay que pagarlo con efectos.
  en: This is what the combat tool applies. Effects must pay for it.
nogum.workshop.protection-level: {es: Lucha con Rejilla, en: Fights at Grid}
nogum.workshop.full-soak: {es: "Toda arma cuenta como Abs: Total", en: "Any weapon counts as Soak: Full"}
nogum.workshop.against: {es: Barra que protege, en: The bar that it protects}
nogum.workshop.only-when: {es: "Cuándo vale, si no es siempre", en: "When it holds, if not always"}
nogum.workshop.finish: {es: Últimos retoques, en: Finishing touches}
nogum.workshop.item-adjustment: {es: Ajuste de todo el objeto, en: The whole item's Adjustment}
nogum.workshop.use: {es: Uso, en: Use}
nogum.workshop.lasting: {es: Duradero, en: Lasting}
nogum.workshop.image-about:
  es: Da su ruta desde la carpeta de los capítulos. Si es nueva, envíala junto con el objeto.
  en: Give its path from the chapters' folder. If it is new, send it along with the item.
nogum.workshop.item-more: {es: "Nota del precio, fuente e identificador", en: "Price note, source and id"}
nogum.workshop.spell: {es: Es un hechizo, en: It is a spell}
nogum.workshop.pay: {es: Añadir los efectos que faltan, en: Add the missing effects}
nogum.workshop.fix.pay: {es: Pulsa «Añadir los efectos que faltan»., en: Press “Add the missing effects”.}
nogum.workshop.fix.protect:
  es: Sube su absorción fija o uno de sus bonos, o desmarca «Protege a quien lo lleva».
  en: Raise its fixed soak or one of its bonuses, or untick “It protects its wearer”.
nogum.workshop.fix.odd:
  es: "{advice} Si lo quieres así, pulsa «Es a propósito»."
  en: "{advice} To keep it so, press “I mean it”."
nogum.workshop.fix.twin:
  es: Cámbiale el nombre o, si de verdad son dos, pulsa «Es a propósito».
  en: Change its name or, if they really are two, press “I mean it”.
nogum.workshop.renamed:
  es: "Con otro nombre es un objeto nuevo. Si solo corriges el nombre, escribe `{id}` como identificador."
  en: "With another name it is a new item. If you are only correcting the name, give `{id}` as its id."
nogum.workshop.id: {es: Identificador (nombre del archivo), en: Id (the file's name)}

nogum.card-designer-page: {es: Diseñador de tarjetas, en: Card designer}
nogum.card-designer-page.summary:
  es: Monta tu propia tarjeta de tono, compara sus probabilidades exactas con las del libro y pruébala.
  en: Build a tone card of your own, set its exact odds beside the book's, and try it out.
nogum.card-designer-page.more:
  es: "En §A.7 se explica qué hace cada palanca. Las del libro están en [](page:cards)."
  en: "§A.7 explains what each lever does. The book's own are in [](page:cards)."
nogum.card-designer-page.try: {es: Diseña tu propia tarjeta, en: Design a card of your own}
nogum.designer.mine: {es: Mi tarjeta, en: My card}
nogum.designer.own: {es: Diseño propio, en: Your own design}
nogum.designer.waiting: {es: Calculando…, en: Working it out…}
nogum.designer.reads.red: {es: Todos los números salen por igual., en: Every number is as likely as the next.}
nogum.designer.reads.sum: {es: Abundan los valores medios y pesa más la habilidad., en: "Middling values abound, so skill counts for more."}
nogum.designer.reads.higher: {es: El mundo se pone de tu parte., en: The world leans your way.}
nogum.designer.reads.lower: {es: El mundo se te pone en contra., en: The world leans against you.}
nogum.designer.fumble: {es: Ancho de la pifia, en: Fumble band width}
nogum.designer.critical: {es: Ancho del crítico, en: Critical band width}
nogum.designer.cost: {es: Ancho del coste, en: Cost band width}
nogum.designer.doubles: {es: Pifia y crítico piden los dos dados, en: Fumbles and criticals need both dice}
nogum.designer.same: {es: "Sale el {chance} con +0. Igual que {name}", en: "Works {chance} at +0. Same odds as {name}"}
nogum.designer.near: {es: "Sale el {chance} con +0. Se acerca a {name}", en: "Works {chance} at +0. Closest to {name}"}
nogum.designer.try: {es: Pruébala, en: Try it}
nogum.designer.outputs: {es: Probabilidades, en: Odds}
nogum.designer.compare: {es: Comparar con, en: Compare with}
nogum.designer.nearest: {es: La más parecida, en: The closest card}
nogum.designer.others: {es: Las demás, en: The other cards}
nogum.designer.chart: {es: "Cuántas veces sale con cada bono, en %", en: "How often it works at each bonus, in %"}
nogum.designer.chart-label:
  es: "{name} va del {low} con el peor bono al {high} con el mejor. Todas las cifras están en las tablas de más abajo."
  en: "{name} goes from {low} at the worst bonus to {high} at the best. Every figure is in the tables below."
nogum.designer.bars: {es: "Resultados con cada bono, en %", en: "Outcomes at each bonus, in %"}
nogum.designer.tables: {es: Las cifras de las demás tarjetas, en: The other cards' figures}
nogum.designer.keep: {es: "Para guardarla o compartirla basta con su dirección:", en: "Its address is all that you need to keep or share it:"}
nogum.designer.link: {es: enlace a este diseño, en: link to this design}
