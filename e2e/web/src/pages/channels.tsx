import type { Channel } from '../../../common/model';
import { post } from '../api';
import { Field, Form } from '../form';
import { List } from '../parts';
import { add, navigate, useLoaded } from '../store';

export function ChannelPage({ channel }: { channel: Channel }) {
  const path = `/channels/${channel.id}/messages`;
  const messages = useLoaded('messages', path)?.filter(({ channelId }) => channelId === channel.id);
  return (
    <>
      <h1>#{channel.name}</h1>
      <Form inline button="Send" onSubmit={(values) => post(path, values)}>
        <Field label="Message" name="message" />
      </Form>
      <List label="Messages" items={messages?.reverse()} empty="No messages yet.">
        {({ author, body }) => (
          <p>
            <strong>{author}</strong> {body}
          </p>
        )}
      </List>
    </>
  );
}

export function NewChannel() {
  async function create(values: object) {
    const channel = await post<Channel>('/channels', values);
    add('channels', [channel]);
    navigate(`/channels/${channel.name}`);
  }
  return (
    <>
      <h1>New channel</h1>
      <Form inline button="Create" onSubmit={create}>
        <Field label="Channel name" name="name" />
      </Form>
    </>
  );
}
