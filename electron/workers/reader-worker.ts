import { readPieces } from '../transfer/reading';
import { serve } from './serve';

serve(() => ({ readPieces }));
