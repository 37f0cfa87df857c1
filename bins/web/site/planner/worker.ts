import * as module from "../../generated/planner";
import { serve } from "../shared/serve";

serve(module);
