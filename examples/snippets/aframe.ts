// #region hands
import { getHands } from 'handfeel/aframe';
import { showDebug } from 'handfeel/debug';

const hands = await getHands(document.querySelector('a-scene'));
showDebug(hands);
// #endregion
