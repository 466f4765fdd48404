# Wrong calls. The English of each `click.*` must be Click's own text, without its `!r`.

click.usage: {es: "Uso:", en: "Usage:"}
click.options: {es: Opciones, en: Options}
click.commands: {es: Órdenes, en: Commands}
click.arguments: {es: Argumentos, en: Positional arguments}
click.required: {es: obligatoria, en: required}
click.default: {es: "por defecto: {default}", en: "default: {default}"}
click.dynamic: {es: "(variable)", en: "(dynamic)"}
click.variable: {es: "variable de entorno: {var}", en: "env var: {var}"}
click.deprecated: {es: en desuso, en: deprecated}
click.error: {es: "Error: {message}", en: "Error: {message}"}
click.try-help:
  es: Escribe '{command} {option}' para ver la ayuda.
  en: Try '{command} {option}' for help.
click.aborted: {es: Cancelado., en: Aborted!}
click.no-command: {es: "No existe la orden {name}.", en: "No such command {name}."}
click.no-option: {es: "No existe la opción {name}.", en: "No such option {name}."}
click.did-you-mean: {es: "¿Querías decir {possibility}?", en: "Did you mean {possibility}?"}
click.did-you-mean-one:
  es: "(¿Querías decir una de estas: {possibilities}?)"
  en: "(Did you mean one of: {possibilities}?)"
click.missing-command: {es: Falta la orden., en: Missing command.}
click.missing-argument: {es: Falta el argumento, en: Missing argument}
click.missing-option: {es: Falta la opción, en: Missing option}
click.missing-parameter: {es: Falta el parámetro, en: Missing parameter}
click.choose:
  es: "Elige entre:\n\t{choices}"
  en: "Choose from:\n\t{choices}"
click.extra-argument:
  es: Sobra un argumento ({args})
  en: Got unexpected extra argument ({args})
click.extra-arguments:
  es: Sobran argumentos ({args})
  en: Got unexpected extra arguments ({args})
click.takes-no-value:
  es: La opción {name} no lleva valor.
  en: Option {name} does not take a value.
click.needs-value:
  es: La opción {name} necesita un valor.
  en: Option {name} requires an argument.
click.needs-values:
  es: La opción {name} necesita {nargs} valores.
  en: Option {name} requires {nargs} arguments.
click.argument-values:
  es: El argumento {name} lleva {nargs} valores.
  en: Argument {name} takes {nargs} values.
click.invalid: {es: "Valor incorrecto: {message}", en: "Invalid value: {message}"}
click.invalid-for:
  es: "Valor incorrecto para {param_hint}: {message}"
  en: "Invalid value for {param_hint}: {message}"
click.not-the-choice: {es: "{value} no es {choice}.", en: "{value} is not {choice}."}
click.not-a-choice:
  es: "{value} no es ninguno de estos: {choices}."
  en: "{value} is not one of {choices}."
click.not-a-number:
  es: "{value} no es un {number_type}."
  en: "{value} is not a valid {number_type}."
click.integer: {es: número entero, en: integer}
click.integer-range: {es: número entero, en: integer range}
click.float: {es: número, en: float}
click.float-range: {es: número, en: float range}
click.out-of-range:
  es: "{value} está fuera del intervalo {range}."
  en: "{value} is not in the range {range}."
click.not-a-boolean:
  es: "{value} no es un sí ni un no. Valen: {states}"
  en: "{value} is not a valid boolean. Recognized values: {states}"
click.no-path: {es: "{filename} no existe.", en: "{name} {filename} does not exist."}
click.is-file:
  es: "{filename} es un archivo, y hace falta una carpeta."
  en: "{name} {filename} is a file."
click.is-folder:
  es: "{filename} es una carpeta, y hace falta un archivo."
  en: "{name} {filename} is a directory."
click.unreadable: {es: "No se puede leer {filename}.", en: "{name} {filename} is not readable."}
click.unwritable:
  es: No se puede escribir en {filename}.
  en: "{name} {filename} is not writable."
click.unopened:
  es: "No se ha podido abrir el archivo {filename}: {message}"
  en: "Could not open file {filename}: {message}"
click.invalid-input: {es: "Error: esa respuesta no vale", en: "Error: invalid input"}

usage.too-many-digits:
  es: un número tiene {most} cifras como mucho.
  en: a number has at most {most} digits.

# The system's reasons and MkDocs's messages. The English of each must be their own text.
quoted.no-file: {es: No existe ese archivo o carpeta, en: No such file or directory}
quoted.no-permission: {es: Permiso denegado, en: Permission denied}
quoted.not-permitted: {es: Operación no permitida, en: Operation not permitted}
quoted.exists: {es: Ya hay un archivo con ese nombre, en: File exists}
quoted.not-a-folder: {es: No es una carpeta, en: Not a directory}
quoted.is-a-folder: {es: Es una carpeta, en: Is a directory}
quoted.not-empty: {es: La carpeta no está vacía, en: Directory not empty}
quoted.long-name: {es: El nombre es demasiado largo, en: File name too long}
quoted.large-file: {es: El archivo es demasiado grande, en: File too large}
quoted.full-disk: {es: No queda espacio en el disco, en: No space left on device}
quoted.quota: {es: Se ha agotado tu cuota de disco, en: Disk quota exceeded}
quoted.read-only: {es: El disco es de solo lectura, en: Read-only file system}
quoted.link-loop: {es: Los enlaces simbólicos forman un bucle, en: Too many levels of symbolic links}
quoted.many-files: {es: Hay demasiados archivos abiertos, en: Too many open files}
quoted.disk-error: {es: Error de lectura o escritura, en: Input/output error}
quoted.invalid: {es: Nombre o valor incorrecto, en: Invalid argument}
quoted.address-taken: {es: La dirección ya está en uso, en: Address already in use}
quoted.address-foreign: {es: La dirección no es de este equipo, en: Cannot assign requested address}

quoted.mkdocs.building: {es: Generando el sitio..., en: Building documentation...}
quoted.mkdocs.building-in:
  es: "Generando el sitio en {folder}"
  en: "Building documentation to directory: {folder}"
quoted.mkdocs.cleaning: {es: Vaciando la carpeta del sitio, en: Cleaning site directory}
quoted.mkdocs.built: {es: "Sitio generado en {time} s", en: "Documentation built in {time} seconds"}
quoted.mkdocs.watching: {es: "Se vigilan los cambios en {paths}", en: "Watching paths for changes: {paths}"}
quoted.mkdocs.serving: {es: "El sitio está en {url}", en: "Serving on {url}"}
quoted.mkdocs.connected: {es: "Navegador conectado: {url}", en: "Browser connected: {url}"}
quoted.mkdocs.changed: {es: Hay archivos cambiados, en: Detected file changes}
quoted.mkdocs.reloading: {es: Recargando los navegadores, en: Reloading browsers}
quoted.mkdocs.stopping: {es: Cerrando..., en: Shutting down...}
quoted.mkdocs.stuck:
  es: No se ha podido rehacer el sitio. El servidor no responderá hasta que corrijas los errores.
  en: An error happened during the rebuild. The server will appear stuck until build errors are resolved.
quoted.mkdocs.setting: {es: "Ajuste '{name}': {fault}", en: "Config value '{name}': {fault}"}
quoted.mkdocs.unknown-setting: {es: "No existe el ajuste {name}", en: "Unrecognised configuration name: {name}"}
quoted.mkdocs.no-plugin: {es: 'El plugin "{name}" no está instalado', en: 'The "{name}" plugin is not installed'}
quoted.mkdocs.bad-address: {es: "Escríbelo como 'IP:PUERTO'", en: "Must be a string of format 'IP:PORT'"}
quoted.mkdocs.bad-ip:
  es: "{address} no es una dirección IP"
  en: "{address} does not appear to be an IPv4 or IPv6 address"
quoted.mkdocs.bad-port: {es: "'{port}' no es un puerto", en: "'{port}' is not a valid port"}
quoted.mkdocs.bad-settings: {es: Hay un error en los ajustes., en: Aborted with a configuration error!}
quoted.mkdocs.build-error: {es: Hay errores., en: Aborted with a BuildError!}
quoted.mkdocs.strict:
  es: "El modo estricto no admite avisos, y hay {count}."
  en: "Aborted with {count} warnings in strict mode!"
quoted.mkdocs.strict-settings:
  es: "El modo estricto no admite avisos, y los ajustes tienen {count}."
  en: "Aborted with {count} configuration warnings in 'strict' mode!"
