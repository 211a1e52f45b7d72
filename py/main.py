from pyscript import document

document.documentElement.setAttribute("data-ready", "")
