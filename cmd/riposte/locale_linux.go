package main

import _ "riposte/cmd/internal/clocale" // It must run before Fyne loads.
