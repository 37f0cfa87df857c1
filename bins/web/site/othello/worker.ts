import * as module from "../../generated/othello";
import { serve } from "../shared/serve";

serve(module);
