import * as module from "../../generated/wordle";
import { serve } from "../shared/serve";

serve(module);
