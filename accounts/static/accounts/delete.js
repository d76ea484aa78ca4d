// The web client's guests have no password to give. It keeps their token, and erases them itself.
if (localStorage.getItem("tablee.token") && !localStorage.getItem("tablee.registered")) {
  document.getElementById("web-guest").hidden = false;
  document.getElementById("registered").open = false;
}
