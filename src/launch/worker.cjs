require("./load.cjs").work();
