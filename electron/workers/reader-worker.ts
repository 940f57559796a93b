import { readPieces } from '../library/reading';
import { serve } from './serve';

serve(() => ({ readPieces }));
