// The self-audit page.

import "./form.js";
