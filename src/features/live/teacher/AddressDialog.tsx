import type { JSX } from 'preact';
import { encode } from 'uqr';
import { hrefTo } from '#browser/address.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { liveStrings } from '#content/strings/live.ts';
import type { DialogProps } from './props.ts';

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

export function AddressDialog({ line, language, onClose }: DialogProps): JSX.Element {
  const strings = liveStrings[language].teacher;
  const [best, ...others] = (line.school.value?.addresses ?? []).map(
    (address) => `${address}${location.port && `:${location.port}`}${hrefTo('join')}`,
  );
  return (
    <Dialog title={strings.addressTitle} language={language} onClose={onClose}>
      {best ? (
        <div class="live-address">
          <strong>{best}</strong>
          <QrCode text={`http://${best}`} label={strings.qrCode} />
          {others.length > 0 && (
            <p>
              {strings.otherAddresses} {others.join(' · ')}
            </p>
          )}
        </div>
      ) : (
        <p class="notice">
          <Prose text={strings.noAddress} language={language} />
        </p>
      )}
    </Dialog>
  );
}
