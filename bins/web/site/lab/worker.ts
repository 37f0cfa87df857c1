import * as module from "../../generated/lab";
import { serve } from "../shared/serve";

serve(module);
