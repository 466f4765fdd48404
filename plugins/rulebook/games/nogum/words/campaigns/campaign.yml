# The campaign's page. It also has the combat tool's phrases, and a case file's.
nogum.campaign-page: {es: Campaña, en: Campaign}
nogum.campaign-page.summary:
  es: Apunta el mundo, los acuerdos y el grupo de tu mesa. Las demás herramientas partirán de ahí.
  en: Write down your table's world, agreements and party. The other tools then start from them.
nogum.campaign-page.more:
  es: Todo se guarda en este navegador. Exporta la campaña para tener una copia. Lo que hay que acordar se explica en §0.8.
  en: Everything is kept in this browser. Export the campaign to have a copy. §0.8 explains what to agree on.
nogum.campaign-page.open: {es: Empezar una campaña con esta receta, en: Start a campaign from this recipe}
nogum.campaign-page.from-card: {es: Empezar una campaña, en: Start a campaign}

nogum.campaign.unnamed: {es: Campaña sin nombre, en: Unnamed campaign}
nogum.campaign.in-use: {es: Campaña en uso, en: Campaign in use}
nogum.campaign.none: {es: "Ninguna: todo el libro", en: "None: the whole book"}
nogum.campaign.new: {es: Nueva, en: New}
nogum.campaign.import: {es: Importar, en: Import}
nogum.campaign.export: {es: Exportar, en: Export}
nogum.campaign.share: {es: Compartir, en: Share}
nogum.campaign.print: {es: Imprimir, en: Print}
nogum.campaign.delete: {es: Borrar, en: Delete}
nogum.campaign.from: {es: Empezar con, en: Start from}
nogum.campaign.from-blank: {es: Una campaña en blanco, en: A blank campaign}
nogum.campaign.from-recipe: {es: Una receta, en: A recipe}
nogum.campaign.from-card: {es: Una tarjeta, en: A card}
nogum.campaign.start: {es: Empezar, en: Start}
nogum.campaign.finder: {es: "¿Dudas con el tono? Responde a dos preguntas", en: "Unsure of the tone? Answer two questions"}
nogum.campaign.no-such-start:
  es: El enlace pide una receta o una tarjeta que este libro no tiene.
  en: The link asks for a recipe or a card that this book does not have.
nogum.campaign.link: {es: Enlace a esta campaña, en: Link to this campaign}
nogum.campaign.with-cast: {es: Incluir el reparto en el enlace, en: Include the cast in the link}
nogum.campaign.copied:
  es: Enlace copiado. Lleva la campaña tal como está ahora, con los acuerdos y las fichas del grupo.
  en: Link copied. It holds the campaign as it is now, with the agreements and the party's sheets.
nogum.campaign.copy-by-hand:
  es: Copia el enlace. Lleva la campaña tal como está ahora, con los acuerdos y las fichas del grupo.
  en: Copy the link. It holds the campaign as it is now, with the agreements and the party's sheets.
nogum.campaign.opened: {es: "Campaña en uso: {name}", en: "Now in use: {name}"}
nogum.campaign.replace:
  es: "Ya tienes otra versión de «{name}». Acepta para sustituirla, o cancela para conservar las dos."
  en: "You already have another version of “{name}”. Choose OK to replace it, or Cancel to keep both."
nogum.campaign.second: {es: "{name} (otra versión)", en: "{name} (another version)"}
nogum.campaign.foreign:
  es: "Nombra cosas que este libro no tiene. Se conservan, pero las herramientas no las usan:"
  en: "It names things that this book does not have. They are kept, but the tools do not use them:"
nogum.campaign.confirm:
  es: "¿Borrar «{name}», con su reparto y su combate? Las fichas se conservan. No se puede deshacer."
  en: "Delete “{name}”, with its cast and its fight? The sheets stay. This cannot be undone."
nogum.campaign.deleted: {es: "Campaña borrada: {name}", en: "Deleted: {name}"}
nogum.campaign.unsaved:
  es: El navegador no deja guardar la campaña, y las demás herramientas no verán este cambio. Expórtala antes de salir, o libera espacio.
  en: The browser will not store the campaign, so the other tools will not see this change. Export it before you leave, or free some space.
nogum.campaign.unreadable-campaigns:
  es: "{count} {count|campaña guardada no se puede|campañas guardadas no se pueden} leer. No se ha tocado nada; si {count|es|son} de una versión más reciente, recarga con conexión."
  en: "{count} saved {count|campaign|campaigns} cannot be read. Nothing has been changed; if {count|it is|they are} from a newer version, reload while online."
nogum.campaign.opening-link: {es: Abriendo la campaña del enlace…, en: Opening the campaign in the link…}
nogum.campaign.kept-own:
  es: "Se conserva tu versión de estas fichas, con la experiencia de la campaña: {names}. Para que el DJ vea tus cambios, mándale su enlace."
  en: "Your own version of these sheets stays, with the campaign's experience: {names}. For the GM to see your changes, send them its link."
nogum.campaign.bad-file:
  es: Ese archivo no se puede importar como campaña. Si es un personaje, impórtalo en el creador de personajes; si su «format» pasa de 1, es de una versión más reciente del libro.
  en: That file cannot be imported as a campaign. If it is a character, import it in the builder; if its “format” is above 1, it is from a newer version of the book.
nogum.campaign.no-sphere:
  es: Esa campaña no tiene ninguno de los Ámbitos de este libro. Añade alguno a «ceiling» en su archivo.
  en: That campaign has none of this book's Spheres. Add one to “ceiling” in its file.
nogum.campaign.bad-link:
  es: El enlace de la campaña está incompleto o dañado. Pide que te lo manden otra vez.
  en: The campaign's link is incomplete or damaged. Ask for it to be sent again.
nogum.campaign.newer-link:
  es: El enlace es de una versión más reciente del libro. Recarga con conexión.
  en: The link is from a newer version of the book. Reload while online.

nogum.campaign.tools: {es: Jugar con ella, en: Play with it}
nogum.campaign.tool.roller: {es: Dados, en: Roller}
nogum.campaign.tool.combat: {es: Combate, en: Combat}
nogum.campaign.tool.cast: {es: Reparto, en: Cast}
nogum.campaign.tool.builder: {es: Crear un personaje, en: Make a character}
nogum.campaign.tool.bazaar: {es: Bazar, en: Bazaar}

nogum.campaign.tone: {es: Tono y vida, en: Tone and health}
nogum.campaign.undecided: {es: Sin decidir, en: Undecided}
nogum.campaign.other-cards: {es: Otras tarjetas que puede usar una escena, en: Other cards that a scene may use}
nogum.campaign.world: {es: Ámbitos y techos, en: Spheres and ceilings}
nogum.campaign.ceilings: {es: Nivel máximo de los jugadores, en: Player maximum}
nogum.campaign.absent: {es: No existe, en: Absent}
nogum.campaign.one-sphere: {es: El mundo necesita al menos un Ámbito., en: The world needs at least one Sphere.}
nogum.campaign.world-level: {es: Nivel máximo del mundo, en: World maximum}
nogum.campaign.above-world:
  es: El máximo de los jugadores supera al del mundo. Baja uno o sube el otro.
  en: The player maximum is above the world's. Lower one, or raise the other.
nogum.campaign.no-limit: {es: Sin límite, en: No limit}
nogum.campaign.arcane-at-table: {es: Algún jugador tiene Arcano, en: Some player has Arcane}
nogum.campaign.head-start: {es: Experiencia de salida, en: Starting experience}
nogum.campaign.points: {es: Puntos, en: Points}
nogum.campaign.keys: {es: Llaves, en: Keys}
nogum.campaign.bars: {es: Barras, en: Bars}
nogum.campaign.rename: {es: "Otro nombre para la barra {bar}", en: "Another name for the {bar} bar"}
nogum.campaign.own-bar: {es: Barra propia, en: A bar of its own}
nogum.campaign.hangs-from: {es: Depende de, en: Hangs from}
nogum.campaign.lasts: {es: Se recupera, en: Recovers}
nogum.campaign.with-safety: {es: Al ponerse a salvo, en: With safety}
nogum.campaign.lasting: {es: "Solo en la historia: {zoom}", en: "Only in the story: {zoom}"}
nogum.campaign.add-bar: {es: Añadir una barra propia, en: Add a bar of its own}
nogum.campaign.bars-hint:
  es: El daño social va a la primera barra propia que dependa de la Mental.
  en: Social damage goes to the first bar of its own that hangs from the Mental one.
nogum.campaign.bazaar: {es: El Bazar, en: The Bazaar}
nogum.campaign.settings: {es: Ambientaciones a la venta, en: Settings on sale}
nogum.campaign.all-settings: {es: Todas, en: All}
nogum.campaign.settings-hint: {es: "Si no marcas ninguna, valen todas.", en: "With none ticked, all are on sale."}
nogum.campaign.items: {es: Y además, en: And also}
nogum.campaign.modules-in-use: {es: Del Baúl de reglas, en: From the Rules Chest}
nogum.campaign.agreements: {es: Acuerdos de la sesión 0, en: Session-zero agreements}
nogum.campaign.agreed.red_lines: {es: Líneas rojas, en: Red lines}
nogum.campaign.agreed.feelings: {es: Qué queremos sentir, en: What we want to feel}
nogum.campaign.agreed.fair_play: {es: Lo que no vale, en: What doesn't count}
nogum.campaign.agreed.death: {es: Cuándo muere un protagonista, en: When a protagonist dies}
nogum.campaign.agreed.progress: {es: A qué ritmo progresamos, en: How fast we advance}
nogum.campaign.agreements-hint:
  es: Quien reciba la campaña leerá esto. Lo que te hayan dicho en privado, guárdalo en otro sitio.
  en: Whoever gets the campaign will read this. Keep elsewhere what you were told in private.
nogum.campaign.one-a-line: {es: Una por línea, en: One to a line}

nogum.campaign.party-hint:
  es: En juego, cada ficha usa la tarjeta, el zoom y las barras de la campaña. El combate y los dados comparten estas heridas.
  en: In play, each sheet uses the campaign's card, zoom and bars. Combat and the roller share these wounds.
nogum.campaign.party-empty:
  es: Aún no hay nadie. Abre en este navegador el enlace de la ficha de cada jugador, y añádela aquí.
  en: Nobody is in it yet. Open each player's sheet link in this browser, and add the sheet here.
nogum.campaign.add-member: {es: Añadir al grupo, en: Add to the party}
nogum.campaign.forget-wounds:
  es: "¿Sacarlo del grupo? Su ficha se conserva, pero sus heridas no."
  en: "Take them out of the party? Their sheet stays, but their wounds do not."
nogum.campaign.forget-changes:
  es: "Esta campaña tiene cambios sin guardar. ¿Cambiar de campaña y perderlos?"
  en: "This campaign has changes that are not stored. Switch, and lose them?"
nogum.campaign.lost-name: {es: Ficha borrada, en: A deleted sheet}
nogum.campaign.lost-sheet: {es: Su ficha ya no está en este navegador., en: Its sheet is no longer in this browser.}
nogum.campaign.lost-sheets:
  es: "{count} {count|ficha ya no está|fichas ya no están} en este navegador, y no {count|va incluida|van incluidas}."
  en: "{count} {count|sheet is|sheets are} no longer in this browser, and so {count|is|are} left out."
nogum.campaign.experience: {es: "Experiencia: {what}", en: "Experience: {what}"}
nogum.campaign.left:
  es: "Sin gastar: {points} {points|punto|puntos} y {keys} {keys|Llave|Llaves}."
  en: "Unspent: {points} {points|point|points} and {keys} {keys|Key|Keys}."
nogum.campaign.earned:
  es: "{points} {points|punto|puntos} y {keys} {keys|Llave|Llaves}"
  en: "{points} {points|point|points} and {keys} {keys|Key|Keys}"
nogum.campaign.misfit: {es: "En este mundo: {message}", en: "In this world: {message}"}
nogum.campaign.award.points: {es: 1 punto a cada uno, en: 1 point each}
nogum.campaign.award.keys: {es: 1 Llave a cada uno, en: 1 Key each}

# What the other tools say while a campaign is in use.
nogum.world.in-use: {es: "Campaña:", en: "Campaign:"}
nogum.world.everything: {es: Mostrar todo, en: Show everything}
nogum.world.only: {es: Solo este mundo, en: Only this world}
nogum.world.rules: {es: Reglas de la mesa, en: Table rules}
nogum.world.unreadable:
  es: La campaña en uso no se puede leer, así que ves el libro entero.
  en: The campaign in use cannot be read, so you see the whole book.
nogum.world.unsaved: {es: El navegador no deja guardar el cambio en la campaña., en: The browser will not store the change to the campaign.}
nogum.world.newcomer: {es: Personaje nuevo, en: New character}
nogum.world.fit: {es: Ajustar esta ficha, en: Fit this sheet to it}
nogum.world.fitted:
  es: La ficha lleva ya la tarjeta, las barras, los techos y los módulos de la campaña.
  en: The sheet now has the campaign's card, bars, ceilings and modules.
nogum.world.party-full: {es: "En el grupo caben {most}.", en: "The party holds {most}."}
nogum.world.join: {es: Añadir al grupo, en: Add to the party}
nogum.world.supersede:
  es: "{name} ya está en el grupo. Acepta si esta es su ficha nueva: sustituirá a la anterior, con sus heridas y su experiencia. Cancela si es otro personaje."
  en: "{name} is already in the party. Choose OK if this is their newer sheet: it replaces the old one, and keeps the wounds and experience. Choose Cancel if it is someone else."
nogum.world.superseded: {es: "El grupo tiene ya la ficha nueva de {name}.", en: "The party now has the newer sheet for {name}."}
nogum.world.joined: {es: "{name} ya está en el grupo.", en: "{name} is now in the party."}
