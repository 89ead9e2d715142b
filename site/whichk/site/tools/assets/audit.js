// The self-audit page: the form, and a place for documents and logs where the site has Python.

import { takeDocuments } from "./document.js";
import "./form.js";
import { hasPython } from "./python.js";

if (hasPython) takeDocuments();
