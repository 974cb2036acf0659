import "./live.js"; // First, so that it sees the page as the server sent it.
import "./unsent.js";
import "./uploads.js";
import "./steps.js";
import "./submit.js";
import "./viewer.js";
import "./zoom.js";
